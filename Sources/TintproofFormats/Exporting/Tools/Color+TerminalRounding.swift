import Tintproof

extension Color {
  /// Rounds as tmux does: to a colour of the 6x6x6 cube or of the grey ramp, whichever is nearer.
  package var roundedByTerminal: Color {
    let channels = [red, green, blue].map(Int.init)
    let cube = channels.reduce(0) { $0 * 6 + ($1 < 48 ? 0 : $1 < 114 ? 1 : ($1 - 35) / 40) }
    let gray = min(23, max(0, channels.reduce(0, +) / 3 - 3) / 10)
    func distance(_ color: Color) -> Int {
      zip([color.red, color.green, color.blue], channels).map { Int($0) - $1 }
        .reduce(0) { $0 + $1 * $1 }
    }
    let hued = Color(xtermIndex: UInt8(16 + cube))
    let neutral = Color(xtermIndex: UInt8(232 + gray))
    return distance(neutral) < distance(hued) ? neutral : hued
  }
}
