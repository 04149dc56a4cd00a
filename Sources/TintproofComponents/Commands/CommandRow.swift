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
    let used = line.draw(
      command.title, matched: matched, ink: ink, matchInk: ink == .text ? .tone(.primary) : ink,
      attributes: !command.isEnabled ? .italic : isSelected ? .bold : [])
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
}
