import Tintproof

/// Writes one mode (light or dark) of a theme as a base16 scheme, in the tinted-theming layout.
enum Base16Writer {
  /// - Parameter ansi: The 16 ANSI colours of that mode.
  static func text(of theme: Theme, appearance: Appearance, ansi: [Color]) -> String {
    let roles = theme[appearance]
    // Orange, brown and base06 have no role. Mix them from colours that survive an import, so that
    // importing and exporting again gives the same file.
    let orange = ansi[1].mixed(with: ansi[3], by: 0.5)
    let text = roles[.text]
    let strongest = strongestForeground(text, on: roles[.background], brightWhite: ansi[15])
    let colors: [Color] = [
      roles[.background], roles[.surface], roles[.selection], ansi[8],
      roles[.textMuted], text, text.mixed(with: strongest, by: 0.5), strongest,
      ansi[1], orange, ansi[3], ansi[2],
      ansi[6], ansi[4], ansi[5], orange.mixed(with: .black, by: 0.2),
    ]
    let header = """
      # \(ExportFormat.base16.destination)
      system: "base16"
      name: \(quoted(theme.name))
      author: "Tintproof"
      variant: "\(appearance.rawValue)"
      palette:

      """
    return header
      + colors.enumerated().map { "  \(Base16Palette.key(of: $0)): \"\($1)\"\n" }.joined()
  }

  /// base07, which is further from the background than `text` is: darker in light mode.
  private static func strongestForeground(_ text: Color, on background: Color, brightWhite: Color)
    -> Color
  {
    if brightWhite.contrast(with: background) >= text.contrast(with: background) {
      return brightWhite
    }
    return text.mixed(with: text.luminance < background.luminance ? .black : .white, by: 0.5)
  }

  /// Quotes text. It escapes the characters that YAML forbids or treats as line breaks, and
  /// terminal control characters.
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
