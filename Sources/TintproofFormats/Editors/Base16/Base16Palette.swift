import Tintproof

/// The slots of a base16 or base24 scheme, by number: `base0A` is `0x0a`.
struct Base16Palette {
  /// The slot of each ANSI colour, from the tinted-theming styling guidelines 0.4.2.
  private static let ansiSlots: [Int] = [
    0x00, 0x08, 0x0b, 0x0a, 0x0d, 0x0e, 0x0c, 0x05, 0x03, 0x08, 0x0b, 0x0a, 0x0d, 0x0e, 0x0c, 0x07,
  ]
  /// The slots of ANSI 9 to 14 in base24.
  private static let brightSlots: [Int] = [0x12, 0x14, 0x13, 0x16, 0x17, 0x15]
  /// The slot of each syntax role, from the same guidelines. base24 adds none for code.
  private static let syntaxSlots: [ColorRole: Int] = [
    .syntaxComment: 0x03, .syntaxOperator: 0x05, .syntaxProperty: 0x08, .syntaxNumber: 0x09,
    .syntaxType: 0x0a, .syntaxString: 0x0b, .syntaxFunction: 0x0d, .syntaxKeyword: 0x0e,
  ]

  /// 16 or 24 colours.
  let colors: [Color]

  static func key(of slot: Int) -> String {
    (slot < 16 ? "base0" : "base") + String(slot, radix: 16, uppercase: true)
  }

  static func slot(of key: String) -> Int? {
    guard key.utf8.count == 6, key.lowercased().hasPrefix("base"),
      key.dropFirst(4).allSatisfy(\.isHexDigit), let slot = Int(key.dropFirst(4), radix: 16)
    else { return nil }
    return slot < 24 ? slot : nil
  }

  var scheme: TerminalScheme {
    var slots = Self.ansiSlots
    if colors.count == 24 { slots.replaceSubrange(9...14, with: Self.brightSlots) }
    return TerminalScheme(
      background: colors[0], foreground: colors[5], ansi: slots.map { colors[$0] })
  }

  var theme: Theme {
    RoleSelector(
      scheme, surface: [colors[1]], raised: [], selection: [colors[2]], muted: [colors[4]]
    ).theme
  }

  var sourceColors: SourceColors {
    var source = SourceColors(background: colors[0], text: colors[5])
    source.roles = Self.syntaxSlots.mapValues { colors[$0] }
    return source
  }
}
