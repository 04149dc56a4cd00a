import Tintproof
import TintproofVT
import TintproofViews

/// The colours in which a cell appears.
struct DrawnPair: Hashable {
  let foreground: Color
  let background: Color

  var ratio: Double { foreground.contrast(with: background) }
}

extension DrawnPair {
  /// - Parameter rounds: Whether 24-bit colours are cut down to 256.
  init(_ pen: Pen, palette: TerminalScheme, rounds: Bool) {
    func color(_ asked: CellColor, otherwise: Color) -> Color {
      switch asked {
      case .terminalDefault: otherwise
      case .indexed(let index): palette[index]
      case .rgb(let color): rounds ? color.roundedByTerminal : color
      }
    }
    let front = color(pen.foreground, otherwise: palette.foreground)
    let back = color(pen.background, otherwise: palette.background)
    (foreground, background) = pen.isReversed ? (back, front) : (front, back)
  }
}

extension Color {
  /// The nearer, channel by channel, of the 256-colour cube and its greys, which is how tmux rounds.
  fileprivate var roundedByTerminal: Color {
    let channels = [red, green, blue].map(Int.init)
    let cube = channels.reduce(0) { $0 * 6 + ($1 < 48 ? 0 : $1 < 114 ? 1 : ($1 - 35) / 40) }
    let gray = min(23, max(0, channels.reduce(0, +) / 3 - 3) / 10)
    func distance(_ color: Color) -> Int {
      zip([color.red, color.green, color.blue], channels).map { Int($0) - $1 }
        .reduce(0) { $0 + $1 * $1 }
    }
    let (hued, neutral) = (
      Color(xtermIndex: UInt8(16 + cube)), Color(xtermIndex: UInt8(232 + gray))
    )
    return distance(neutral) < distance(hued) ? neutral : hued
  }
}
