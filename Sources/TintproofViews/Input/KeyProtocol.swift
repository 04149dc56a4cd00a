/// How a terminal encodes keys, which decides the presses that it can tell apart.
package enum KeyProtocol: String, Hashable, Sendable {
  /// The bytes of a VT100, in which Shift-Enter is Enter.
  case legacy
  /// Level 1 of xterm's option, which leaves alone the keys that have a control character.
  case modifyOtherKeys
  /// https://sw.kovidgoyal.net/kitty/keyboard-protocol/
  case kitty

  func canSend(_ key: Key) -> Bool {
    guard key.isCanonical else { return false }
    if self == .kitty || key.legacy == key { return true }
    guard self == .modifyOtherKeys else { return false }
    return switch key.code {
    case .enter: true
    case .tab: !key.modifiers.contains(.shift)
    case .character(let character): Key(controlling: character) == nil
    default: false
    }
  }
}

extension EnvironmentValues {
  /// Whether `key` can arrive from this terminal. Many send Shift-Enter as Enter, for example.
  ///
  /// Key hints leave out the keys that cannot. With no terminal, as in a test, every key can.
  public func canReceive(_ key: Key) -> Bool { keyProtocol?.canSend(key) ?? true }
}

extension Key {
  /// The key that this press arrives as in ``KeyProtocol/legacy``.
  package var legacy: Key {
    let alt = modifiers.intersection(.alt)
    switch code {
    case .enter, .escape, .backspace: return Key(code, modifiers: alt)
    case .tab: return Key(code, modifiers: modifiers.subtracting(.control))
    case .character(let character) where modifiers.contains(.control):
      let sent = Key(controlling: character) ?? Key(character)
      return Key(sent.code, modifiers: sent.modifiers.union(alt))
    default: return self
    }
  }

  /// The key that views get for this press. Ctrl-I is Tab and Ctrl-[ is Esc even where the terminal
  /// tells them apart, because people type them for those keys.
  package var canonical: Key {
    guard case .character(let character) = code, modifiers.contains(.control) else { return self }
    let isDistinct =
      character.isLetter
      ? modifiers.contains(.shift) : character.isNumber || Key(controlling: character) == nil
    return isDistinct || !character.isASCII ? self : legacy
  }

  /// Whether any press arrives as this key. `.shift("a")` arrives as `"A"`, for example.
  fileprivate var isCanonical: Bool {
    guard case .character(let character) = code else { return true }
    guard modifiers.contains(.control) else { return !modifiers.contains(.shift) }
    return canonical == self && !character.isUppercase
      && (character.isLetter || !modifiers.contains(.shift))
  }

  /// The key whose control character is sent for Ctrl and `character`, if one is.
  fileprivate init?(controlling character: Character) {
    switch character {
    case "h", "8", "?": self = .backspace
    case "i": self = .tab
    case "j", "m": self = .enter
    case "[", "3": self = .escape
    case " ", "2", "@", "`": self = .control(.space)
    case "\\", "4", "|": self = .control("\\")
    case "]", "5": self = .control("]")
    case "^", "6", "~": self = .control("^")
    case "_", "7", "/": self = .control("_")
    case "a"..."z" where character.isASCII: self = .control(Key(character))
    default: return nil
    }
  }
}
