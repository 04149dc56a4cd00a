import Tintproof
import TintproofViews

/// An action that a ``Menu``, a command palette or an alert offers.
///
/// ```swift
/// let rename = Command("Rename", icon: .edit, shortcut: "r") { print("renaming") }
/// let delete = Command("Delete") { print("gone") }.destructive()
/// ```
@MainActor
public struct Command {
  let title: String
  let icon: Icon?
  var subtitle: String
  let group: String
  let shortcut: String
  let action: @MainActor () -> Void
  private(set) var isDestructive: Bool = false
  private(set) var isEnabled: Bool = true
  private(set) var isSeparator: Bool = false

  /// Creates a command.
  ///
  /// - Parameters:
  ///   - title: What it does, such as `Roll back`.
  ///   - icon: An icon before the title.
  ///   - subtitle: Muted text after the title.
  ///   - group: The heading that a palette lists it under.
  ///   - shortcut: The keys that do the same, such as `ctrl+s`. Bind them with `onKey`.
  ///   - action: Runs once the menu, palette or alert has closed.
  public init(
    _ title: String, icon: Icon? = nil, subtitle: String = "", group: String = "",
    shortcut: String = "", action: @escaping @MainActor () -> Void
  ) {
    self.title = title
    self.icon = icon
    self.subtitle = subtitle
    self.group = group
    self.shortcut = shortcut
    self.action = action
  }

  /// A line between the commands of a menu.
  public static var separator: Command {
    var line = Command("") {}.disabled()
    line.isSeparator = true
    return line
  }

  /// Marks the command as destructive, such as one that deletes data.
  public func destructive(_ isOn: Bool = true) -> Command {
    var copy = self
    copy.isDestructive = isOn
    return copy
  }

  /// Disables the command. It stays visible, but cannot be chosen.
  public func disabled(_ isOn: Bool = true) -> Command {
    var copy = self
    copy.isEnabled = !isOn && !isSeparator
    return copy
  }

  /// A destructive command always has an icon, so that it can be recognised without colour.
  var shownIcon: Icon? { icon ?? (isDestructive ? .error : nil) }
}

/// One line of a menu, a picker's list or a palette: icon, title, subtitle and shortcut.
@MainActor
struct CommandRow {
  let command: Command
  /// Whether the list has a column for icons.
  let hasIcons: Bool
  /// The offsets of the title's characters that match the search.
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
    let secondaryInk: Ink = command.isEnabled ? .muted : .disabled
    let shortcutWidth = command.shortcut.isEmpty ? 0 : command.shortcut.cellWidth + Self.gap
    if shortcutWidth <= line.size.width / 2 || width <= row.size.width {
      line.draw(command.shortcut, alignment: .trailing, ink: secondaryInk)
      line = line.inset(by: Insets(trailing: shortcutWidth))
    }
    let used = drawTitle(
      on: line, attributes: !command.isEnabled ? .italic : isSelected ? .bold : [])
    line.inset(by: Insets(leading: used + Self.gap))
      .draw(command.subtitle, alignment: .leading, ink: secondaryInk)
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
