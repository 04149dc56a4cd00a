import Tintproof
import TintproofViews

/// One line of a menu, a picker's list or a palette: icon, title, subtitle and shortcut.
@MainActor
struct CommandRow {
  let command: Command
  /// Whether the list has a column for icons.
  let hasIcons: Bool
  /// The offsets of the title's characters that match the search.
  var matched: [Int] = []

  func width(in environment: EnvironmentValues) -> Int {
    let extras = [command.subtitle.cellWidth, command.shortcut.cellWidth, hasSubmenu ? 1 : 0]
    return extras.filter { $0 > 0 }.reduce(iconWidth(in: environment) + command.title.cellWidth) {
      $0 + environment.metrics.columnGap + $1
    }
  }

  /// Draws on the canvas that ``Rows`` gives for the row.
  func draw(on row: Canvas, isSelected: Bool, in environment: EnvironmentValues) {
    if command.isSeparator {
      return row.inset(by: Insets(leading: 1)).drawLine(along: .horizontal, style: .light)
    }
    let gap = environment.metrics.columnGap
    var line =
      command.isEnabled ? row : row.inset(by: Insets(leading: environment.metrics.rowGutter))
    if let icon = command.shownIcon { line.draw(mark: icon.glyph(in: environment), ink: ink) }
    line = line.inset(by: Insets(leading: iconWidth(in: environment)))
    let secondaryInk: Ink = command.isEnabled ? .muted : .disabled
    if hasSubmenu {
      line.draw(mark: .next, at: line.lastColumn.origin, ink: secondaryInk)
      line = line.inset(by: Insets(trailing: 1 + gap))
    }
    let shortcutWidth = command.shortcut.isEmpty ? 0 : command.shortcut.cellWidth + gap
    if shortcutWidth <= line.size.width / 2 || width(in: environment) <= row.size.width {
      line.draw(command.shortcut, alignment: .trailing, ink: secondaryInk)
      line = line.inset(by: Insets(trailing: shortcutWidth))
    }
    let used = drawTitle(
      on: line, attributes: !command.isEnabled ? .italic : isSelected ? .bold : [])
    line.inset(by: Insets(leading: used + gap))
      .draw(command.subtitle, alignment: .leading, ink: secondaryInk)
  }

  private var hasSubmenu: Bool { command.submenu != nil }

  private func iconWidth(in environment: EnvironmentValues) -> Int {
    hasIcons ? 1 + environment.metrics.iconGap : 0
  }

  private var ink: Ink {
    !command.isEnabled ? .disabled : command.isDestructive ? .tone(.error) : .text
  }

  private func drawTitle(on line: Canvas, attributes: TextAttributes) -> Int {
    let title = command.title.truncated(
      toWidth: line.size.width, ellipsis: line.glyph(of: .ellipsis))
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
