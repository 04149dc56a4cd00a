/// A key press, with the modifiers that were held.
///
/// A printable key is written as a literal, with Shift already applied: `"t"`, `"T"`, `"?"`.
public struct Key: Hashable, Sendable {
  package var code: Code
  /// The modifiers held with it.
  public var modifiers: Modifiers

  /// Not public, so that adding a key cannot break a user's `switch`.
  package enum Code: Hashable, Sendable {
    /// A key that types something, the space bar included.
    case character(Character)
    /// F1 and up.
    case function(Int)
    /// The keys that edit and confirm.
    case enter, tab, escape, backspace, delete, insert
    /// The keys that move.
    case up, down, left, right, home, end, pageUp, pageDown
  }

  /// The keys that change what another key or a click means.
  public struct Modifiers: OptionSet, Hashable, Sendable {
    /// One bit for each modifier, in xterm's order.
    public let rawValue: UInt8

    /// Creates modifiers from their bits.
    public init(rawValue: UInt8) {
      self.rawValue = rawValue
    }

    /// Shift.
    public static let shift: Modifiers = Modifiers(rawValue: 1)
    /// Alt, or Option.
    public static let alt: Modifiers = Modifiers(rawValue: 2)
    /// Control.
    public static let control: Modifiers = Modifiers(rawValue: 4)
  }

  /// Creates the press that types `character`.
  public init(_ character: Character) {
    self.init(.character(character))
  }

  package init(_ code: Code, modifiers: Modifiers = []) {
    self.code = code
    self.modifiers = modifiers
  }

  /// The character that this press types, if it types one.
  public var character: Character? {
    if case .character(let character) = code, modifiers.isEmpty { character } else { nil }
  }
}

extension Key: ExpressibleByExtendedGraphemeClusterLiteral {
  /// Creates the press that types `value`.
  public init(extendedGraphemeClusterLiteral value: Character) {
    self.init(value)
  }
}

extension Key {
  /// The space bar.
  public static let space: Key = " "
  /// Enter, or Return.
  public static let enter: Key = Key(.enter)
  /// Tab.
  public static let tab: Key = Key(.tab)
  /// Escape.
  public static let escape: Key = Key(.escape)
  /// The key that deletes backwards.
  public static let backspace: Key = Key(.backspace)
  /// The key that deletes forwards.
  public static let delete: Key = Key(.delete)
  /// Insert.
  public static let insert: Key = Key(.insert)
  /// The up arrow.
  public static let up: Key = Key(.up)
  /// The down arrow.
  public static let down: Key = Key(.down)
  /// The left arrow.
  public static let left: Key = Key(.left)
  /// The right arrow.
  public static let right: Key = Key(.right)
  /// Home.
  public static let home: Key = Key(.home)
  /// End.
  public static let end: Key = Key(.end)
  /// Page Up.
  public static let pageUp: Key = Key(.pageUp)
  /// Page Down.
  public static let pageDown: Key = Key(.pageDown)

  /// A function key: `.function(1)` is F1.
  public static func function(_ number: Int) -> Key { Key(Code.function(number)) }

  /// `key` with Control held, such as `.control("s")`. Letters are lower case.
  public static func control(_ key: Key) -> Key { key.adding(.control) }
  /// `key` with Alt held.
  public static func alt(_ key: Key) -> Key { key.adding(.alt) }
  /// A key that types nothing with Shift held, such as `.shift(.tab)`.
  public static func shift(_ key: Key) -> Key { key.adding(.shift) }

  private func adding(_ modifier: Modifiers) -> Key {
    Key(code, modifiers: modifiers.union(modifier))
  }
}

extension Key: CustomStringConvertible {
  /// The press as a hint bar shows it: `q`, `enter`, `ctrl+s`, `↑`.
  public var description: String {
    (modifiers.contains(.control) ? "ctrl+" : "") + (modifiers.contains(.alt) ? "alt+" : "")
      + (modifiers.contains(.shift) ? "shift+" : "") + name
  }

  private var name: String {
    switch code {
    case .character(" "): "space"
    case .character(let character): String(character)
    case .function(let number): "f\(number)"
    case .enter: "enter"
    case .tab: "tab"
    case .escape: "esc"
    case .backspace: "backspace"
    case .delete: "del"
    case .insert: "ins"
    case .up: "↑"
    case .down: "↓"
    case .left: "←"
    case .right: "→"
    case .home: "home"
    case .end: "end"
    case .pageUp: "pgup"
    case .pageDown: "pgdn"
    }
  }
}
