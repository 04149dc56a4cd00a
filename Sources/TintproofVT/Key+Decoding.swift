import TintproofViews

// The encodings of xterm, rxvt and the Linux console do not conflict, so all of them are accepted.
// That avoids relying on TERM, which is often wrong.
extension Key {
  /// The key that sends an ASCII control character.
  init?(controlByte byte: UInt8) {
    switch byte {
    case 0x00: self = .control(.space)
    case 0x08, 0x7f: self = .backspace
    case 0x09: self = .tab
    // Enter arrives as LF when it was pressed before the terminal left canonical (line) mode.
    case 0x0a, 0x0d: self = .enter
    case 0x1b: self = .escape
    case ..<0x1b: self = .control(Key(.character(Character(Unicode.Scalar(byte + 0x60)))))
    case ..<0x20: self = .control(Key(.character(Character(Unicode.Scalar(byte + 0x40)))))
    default: return nil
    }
  }

  /// F1 to F5 of the Linux console: `ESC [ [ A` to `ESC [ [ E`.
  init?(consoleFunction byte: UInt8) {
    guard (0x41...0x45).contains(byte) else { return nil }
    self.init(.function(Int(byte) - 0x40))
  }

  init?(ss3 sequence: ControlSequence) {
    let modifiers = Modifiers(parameter: sequence[sequence.groups.count - 1])
    switch sequence.final {
    case "a"..."d": self.init(Code(letter: sequence.final.shifted(by: -0x20)), .control)
    case "M": self.init(.enter, modifiers)
    // The keypad sends these if an earlier program left it in application mode.
    case "j"..."y": self.init(.character(Character(sequence.final.shifted(by: -0x40))), modifiers)
    default: self.init(Code(letter: sequence.final), modifiers)
    }
  }

  init?(csi sequence: ControlSequence) {
    let isRelease = sequence[1, 1] == 3
    guard sequence.marker == nil, !isRelease else { return nil }
    let modifiers = Modifiers(parameter: sequence[1])
    switch sequence.final {
    case "u": self.init(kitty: sequence, modifiers)
    // xterm's modifyOtherKeys, which has already applied Shift.
    case "~" where sequence[0] == 27:
      self.init(codePoint: sequence[2], shifted: sequence[2], modifiers)
    case "~": self.init(Code(number: sequence[0]), modifiers)
    case "Z": self.init(.tab, modifiers.union(.shift))
    // rxvt puts the modifiers in the last byte.
    case "$": self.init(Code(number: sequence[0]), .shift)
    case "^": self.init(Code(number: sequence[0]), .control)
    case "@": self.init(Code(number: sequence[0]), [.control, .shift])
    case "a"..."d": self.init(Code(letter: sequence.final.shifted(by: -0x20)), .shift)
    case _ where sequence[0] ?? 1 == 1: self.init(Code(letter: sequence.final), modifiers)
    default: return nil
    }
  }

  /// The kitty protocol's `CSI key : shifted key : key in the US layout ; modifiers u`.
  private init?(kitty sequence: ControlSequence, _ modifiers: Modifiers) {
    guard let number = sequence[0] else { return nil }
    if let code = Code(kittyNumber: number) {
      self.init(code, modifiers: code.isCharacter ? modifiers.subtracting(.shift) : modifiers)
      return
    }
    // Ctrl-C and Alt-B must work in a Russian layout too. Alt-É stays as it is.
    let firstGreekLetter = 0x370
    let usesUSLayout =
      modifiers.contains(.control) && number > 0x7f
      || modifiers.contains(.alt) && number >= firstGreekLetter
    if usesUSLayout, let base = sequence[0, 2] {
      self.init(codePoint: base, shifted: nil, modifiers)
    } else {
      self.init(codePoint: number, shifted: sequence[0, 1], modifiers)
    }
  }

  private init?(codePoint: Int?, shifted: Int?, _ modifiers: Modifiers) {
    let shifted = modifiers.contains(.shift) ? shifted : nil
    guard let scalar = (shifted ?? codePoint).flatMap(Unicode.Scalar.init) else { return nil }
    if scalar.isASCII, let key = Key(controlByte: UInt8(ascii: scalar)) {
      self.init(key.code, modifiers: key.modifiers.union(modifiers))
      return
    }
    // kitty numbers keys such as Caps Lock in the private use area.
    guard ![.privateUse, .control].contains(scalar.properties.generalCategory) else { return nil }
    var typed = String(scalar)
    var modifiers = modifiers
    if modifiers.contains(.control) {
      typed = typed.lowercased()
      // A symbol shows that Shift was held. A letter is lower case, and so does not.
      if shifted != nil, !scalar.properties.isAlphabetic { modifiers.remove(.shift) }
    } else if modifiers.remove(.shift) != nil, shifted == nil {
      typed = typed.uppercased()
    }
    guard let character = typed.first else { return nil }
    self = Key(.character(character), modifiers: modifiers).canonical
  }

  private init?(_ code: Code?, _ modifiers: Modifiers) {
    guard let code else { return nil }
    self.init(code, modifiers: modifiers)
  }
}

extension Key.Code {
  /// The keypad, in the order of the kitty protocol's numbers.
  private static let keypad: [Key.Code] =
    "0123456789./*-+".map(Key.Code.character) + [
      .enter, .character("="), .character(","), .left, .right, .up, .down, .pageUp, .pageDown,
      .home, .end, .insert, .delete,
    ]

  fileprivate var isCharacter: Bool {
    if case .character = self { true } else { false }
  }

  /// F13 to F35 and the keypad, which the kitty protocol numbers in the private use area.
  fileprivate init?(kittyNumber number: Int) {
    switch number {
    case 57376...57398: self = .function(number - 57376 + 13)
    case 57399..<57399 + Self.keypad.count: self = Self.keypad[number - 57399]
    default: return nil
    }
  }

  fileprivate init?(letter: Unicode.Scalar) {
    switch letter {
    case "A": self = .up
    case "B": self = .down
    case "C": self = .right
    case "D": self = .left
    case "H": self = .home
    case "F": self = .end
    case "P"..."S": self = .function(Int(letter.value) - 0x4f)
    default: return nil
    }
  }

  /// The VT220's numbers, which leave gaps between the groups of function keys.
  fileprivate init?(number: Int?) {
    guard let number else { return nil }
    switch number {
    case 1, 7: self = .home
    case 2: self = .insert
    case 3: self = .delete
    case 4, 8: self = .end
    case 5: self = .pageUp
    case 6: self = .pageDown
    case 11...15: self = .function(number - 10)
    case 17...21: self = .function(number - 11)
    case 23...26: self = .function(number - 12)
    case 28...29: self = .function(number - 13)
    case 31...34: self = .function(number - 14)
    default: return nil
    }
  }
}

extension Key.Modifiers {
  /// xterm sends the modifier bit mask plus 1. Meta, the fourth bit, counts as Alt.
  /// The higher bits, such as kitty's Caps Lock and Num Lock, are ignored.
  fileprivate init(parameter: Int?) {
    let bits = UInt8(truncatingIfNeeded: max(parameter ?? 1, 1) - 1)
    self.init(rawValue: bits & 0b111 | (bits & 0b1000) >> 2)
  }
}

extension Unicode.Scalar {
  fileprivate func shifted(by offset: Int) -> Unicode.Scalar {
    Unicode.Scalar(UInt8(Int(value) + offset))
  }
}
