import Tintproof

/// Writes one side of a theme as a base16 scheme, in the tinted-theming layout.
enum Base16Writer {
  /// - Parameter ansi: The side's 16 ANSI colours.
  static func text(of theme: Theme, side: Appearance, ansi: [Color]) -> String {
    let roles = theme[side]
    // Orange, brown and base06 have no role. They are mixed from colours that an import keeps, so
    // that exporting once more gives the same file.
    let orange = ansi[1].mixed(with: ansi[3], by: 0.5)
    let colors: [Color] = [
      roles[.background], roles[.surface], roles[.selection], ansi[8],
      roles[.textMuted], roles[.text], roles[.text].mixed(with: ansi[15], by: 0.5), ansi[15],
      ansi[1], orange, ansi[3], ansi[2],
      ansi[6], ansi[4], ansi[5], orange.mixed(with: .black, by: 0.2),
    ]
    let header = """
      system: "base16"
      name: \(quoted(theme.name))
      author: "Tintproof"
      variant: "\(side.rawValue)"
      palette:

      """
    return header
      + colors.enumerated().map { "  \(Base16Palette.key(of: $0)): \"\($1)\"\n" }.joined()
  }

  /// Escapes all that YAML forbids in a file, folds as a line break, or a terminal would obey.
  private static func quoted(_ text: String) -> String {
    let parts = text.unicodeScalars.map { scalar -> String in
      switch scalar.value {
      case 0x22, 0x5c: "\\\(scalar)"
      case 0..<0x20, 0x7f...0x9f, 0x2028...0x202e, 0x2066...0x2069, 0xfeff, 0xfffe, 0xffff:
        "\\u" + String(scalar.value | 0x10000, radix: 16).dropFirst()
      default: String(scalar)
      }
    }
    return "\"" + parts.joined() + "\""
  }
}
