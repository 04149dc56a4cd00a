import Tintproof

/// The colours that a terminal's user chooses: its defaults and the 16 ANSI colours.
package struct TerminalPalette: Sendable {
  package let appearance: Appearance
  package let foreground: Color
  package let background: Color
  private let ansi: [Color]

  /// The defaults of xterm (light) and of Visual Studio Code's terminal (dark).
  package static let typical: [TerminalPalette] = [
    TerminalPalette(appearance: .light, foreground: .black, background: .white, ansi: []),
    TerminalPalette(
      appearance: .dark, foreground: Color(rgb: 0xcccccc), background: Color(rgb: 0x1e1e1e),
      ansi: [
        0x000000, 0xcd3131, 0x0dbc79, 0xe5e510, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xe5e5e5,
        0x666666, 0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xe5e5e5,
      ].map(Color.init(rgb:))),
  ]

  /// One palette for each side of `theme` that has ANSI colours.
  package static func all(in theme: Theme) -> [TerminalPalette] {
    theme.appearances.compactMap { side in
      theme.ansi[side].map {
        TerminalPalette(
          appearance: side, foreground: theme[side][.text], background: theme[side][.background],
          ansi: $0)
      }
    }
  }

  package subscript(index: UInt8) -> Color {
    index < ansi.count ? ansi[Int(index)] : Color(xtermIndex: index)
  }
}
