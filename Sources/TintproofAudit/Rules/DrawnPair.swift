import Tintproof
import TintproofFormats
import TintproofViews

/// The colours in which a cell appears.
package struct DrawnPair: Hashable, CustomStringConvertible {
  package let foreground: Color
  package let background: Color

  package var ratio: Double { foreground.contrast(with: background) }
  package var description: String { "\(foreground) on \(background)" }

  var roundedByTerminal: DrawnPair {
    DrawnPair(foreground: foreground.roundedByTerminal, background: background.roundedByTerminal)
  }
}

extension DrawnPair {
  /// - Parameter roundsTo256: Whether 24-bit colours are rounded to the 256-colour palette.
  init(_ key: TextTally.Key, palette: TerminalScheme, roundsTo256: Bool) {
    let rendition = key.rendition
    func color(_ requested: CellColor, otherwise: Color) -> Color {
      switch requested {
      case .terminalDefault: otherwise
      case .indexed(let index): palette[index]
      case .rgb(let color): roundsTo256 ? color.roundedByTerminal : color
      }
    }
    let front =
      key.redefinedForeground ?? color(rendition.foreground, otherwise: palette.foreground)
    let back = key.redefinedBackground ?? color(rendition.background, otherwise: palette.background)
    foreground = rendition.isReversed ? back : front
    background = rendition.isReversed ? front : back
  }
}

extension TerminalScheme {
  /// The defaults of xterm (light) and of Visual Studio Code's terminal (dark).
  package static let commonDefaults: [TerminalScheme] = [
    TerminalScheme(background: .white, foreground: .black),
    TerminalScheme(
      background: Color(rgb: 0x1e1e1e), foreground: Color(rgb: 0xcccccc),
      ansi: [
        0x000000, 0xcd3131, 0x0dbc79, 0xe5e510, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xe5e5e5,
        0x666666, 0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xe5e5e5,
      ].map(Color.init(rgb:))),
  ]
}
