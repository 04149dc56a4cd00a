import Tintproof
import TintproofViews

/// The line above a file picker's rows: the folder's path, and how many of its entries are shown.
struct FolderHeader: CanvasView {
  let browser: FolderBrowser
  let home: FolderPath

  func size(fitting limit: Size, in context: ViewContext) -> Size { Size(width: 24, height: 1) }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let path = browser.folder.abbreviated(home: home).shownAsName
    let count = self.count(in: environment)
    var line = canvas.addControl(Control(.text, label: path, value: count))
      .inset(by: Insets(leading: environment.metrics.rowGutter, trailing: 2))
    if !count.isEmpty, count.cellWidth < line.size.width / 2 {
      line.draw(count, alignment: .trailing, ink: .muted)
      line = line.inset(by: Insets(trailing: count.cellWidth + environment.metrics.columnGap))
    }
    line.draw(
      Self.end(of: path, fitting: line.size.width, after: line.glyph(of: .ellipsis)),
      alignment: .leading, attributes: .bold)
  }

  private func count(in environment: EnvironmentValues) -> String {
    guard let total = browser.listing?.entries.count, total > 0 else { return "" }
    let shown = browser.matches.count
    return environment.localized(shown == total ? .items.counting(total) : .count(shown, of: total))
  }

  /// A long path loses its start, because the last names say the most.
  private static func end(of path: String, fitting width: Int, after ellipsis: Character) -> String
  {
    guard path.cellWidth > width else { return path }
    return String(String(path.reversed()).truncated(toWidth: width, ellipsis: ellipsis).reversed())
  }
}
