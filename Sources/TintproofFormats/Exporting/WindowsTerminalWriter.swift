import Tintproof
import TintproofJSON

/// One colour scheme, to paste into the `schemes` list of Windows Terminal's settings.
enum WindowsTerminalWriter {
  private static let ansiKeys: [String] = [
    "black", "red", "green", "yellow", "blue", "purple", "cyan", "white",
    "brightBlack", "brightRed", "brightGreen", "brightYellow",
    "brightBlue", "brightPurple", "brightCyan", "brightWhite",
  ]

  static func text(of side: TerminalSide) -> String {
    let colors: [(String, Color)] =
      [
        ("background", side.background), ("foreground", side.foreground),
        ("cursorColor", side.cursor), ("selectionBackground", side.selection),
      ] + zip(ansiKeys, side.ansi)
    let members = colors.map { JSONValue.Member($0, .string($1.description)) }
    return JSONValue.object([JSONValue.Member("name", .string(side.name))] + members).text() + "\n"
  }
}
