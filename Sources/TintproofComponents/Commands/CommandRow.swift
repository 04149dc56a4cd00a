import Tintproof
import TintproofViews

/// One line of a menu, a picker's list or a palette: icon, title, subtitle and shortcut.
@MainActor
struct CommandRow {
  let command: Command
  /// Whether the list has a column for icons.
  let hasIcons: Bool
  /// The characters of the title that a search found.
  var matched: [Int] = []

  private static let gap: Int = 2

  var width: Int {
    let extras = [command.subtitle, command.shortcut].filter { !$0.isEmpty }
    return extras.reduce((hasIcons ? 2 : 0) + command.title.cellWidth) {
      $0 + Self.gap + $1.cellWidth
    }
  }

  /// Draws on the canvas that ``Rows`` gives for the row.
  func draw(on row: Canvas, isSelected: Bool, in environment: EnvironmentValues) {
    if command.isSeparator {
      return row.inset(by: Insets(leading: 1)).drawLine(along: .horizontal, style: .light)
    }
    var line = command.isEnabled ? row : row.inset(by: Insets(leading: Rows.gutter))
    if let icon = command.shownIcon { line.draw(mark: icon.glyph(in: environment), ink: ink) }
    line = line.inset(by: Insets(leading: hasIcons ? 2 : 0))
    let quiet: Ink = command.isEnabled ? .muted : .disabled
    let shortcutWidth = command.shortcut.isEmpty ? 0 : command.shortcut.cellWidth + Self.gap
    if shortcutWidth <= line.size.width / 2 || width <= row.size.width {
      line.draw(command.shortcut, alignment: .trailing, ink: quiet)
      line = line.inset(by: Insets(trailing: shortcutWidth))
    }
    let used = drawTitle(
      on: line, attributes: !command.isEnabled ? .italic : isSelected ? .bold : [])
    line.inset(by: Insets(leading: used + Self.gap))
      .draw(command.subtitle, alignment: .leading, ink: quiet)
  }

  private var ink: Ink {
    !command.isEnabled ? .disabled : command.isDestructive ? .tone(.error) : .text
  }

  private func drawTitle(on line: Canvas, attributes: TextAttributes) -> Int {
    let title = command.title.truncated(toWidth: line.size.width)
    let width = line.draw(title, ink: ink, attributes: attributes)
    guard !matched.isEmpty else { return width }
    let words = line[Rect(x: 0, y: 0, width: width, height: 1)].leftToRight
    var x = 0
    for (index, character) in title.enumerated() {
      if matched.contains(index) {
        words.draw(
          String(character), at: Point(x: x, y: 0), ink: ink == .text ? .tone(.primary) : ink,
          attributes: attributes.union([.bold, .underline]))
      }
      x += String(character).cellWidth
    }
    return width
  }
}
