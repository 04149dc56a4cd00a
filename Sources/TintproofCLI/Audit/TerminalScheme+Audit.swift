import Tintproof

extension TerminalScheme {
  /// The defaults of xterm (light) and of Visual Studio Code's terminal (dark).
  static let commonDefaults: [TerminalScheme] = [
    TerminalScheme(background: .white, foreground: .black),
    TerminalScheme(
      background: Color(rgb: 0x1e1e1e), foreground: Color(rgb: 0xcccccc),
      ansi: [
        0x000000, 0xcd3131, 0x0dbc79, 0xe5e510, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xe5e5e5,
        0x666666, 0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xe5e5e5,
      ].map(Color.init(rgb:))),
  ]

  /// One scheme for each side of `theme` that has ANSI colours.
  static func all(in theme: Theme) -> [TerminalScheme] {
    theme.appearances.compactMap { side in
      theme.ansi[side].map {
        TerminalScheme(
          background: theme[side][.background], foreground: theme[side][.text], ansi: $0)
      }
    }
  }
}
