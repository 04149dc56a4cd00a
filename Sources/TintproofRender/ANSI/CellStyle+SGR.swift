import Tintproof
import TintproofViews

// The numbers are those of Select Graphic Rendition (ECMA-48, 8.3.117), with xterm's for bright,
// indexed and 24-bit colours.
extension CellStyle {
  private static let switches: [(attribute: TextAttributes, on: Int, off: Int)] = [
    (.bold, 1, 22), (.dim, 2, 22), (.italic, 3, 23), (.underline, 4, 24), (.reverse, 7, 27),
    (.strikethrough, 9, 29),
  ]

  /// The shortest sequence that takes a terminal from `previous` to this style.
  package func escapeSequence(after previous: CellStyle) -> String {
    guard
      foreground != previous.foreground || background != previous.background
        || attributes != previous.attributes
    else { return "" }
    let changed = Self.sequence(parameters(after: previous))
    let fresh = Self.sequence([0] + parameters(after: CellStyle()))
    return changed.utf8.count < fresh.utf8.count ? changed : fresh
  }

  private static func sequence(_ parameters: [Int]) -> String {
    "\u{1B}[" + parameters.map(String.init).joined(separator: ";") + "m"
  }

  private func parameters(after previous: CellStyle) -> [Int] {
    var parameters: [Int] = []
    var active = previous.attributes
    for (attribute, _, off) in Self.switches
    where active.contains(attribute) && !attributes.contains(attribute) {
      parameters.append(off)
      // One number ends both bold and dim.
      for other in Self.switches where other.off == off { active.remove(other.attribute) }
    }
    let added = attributes.subtracting(active)
    parameters += Self.switches.filter { added.contains($0.attribute) }.map(\.on)
    if foreground != previous.foreground { parameters += foreground.parameters(base: 30) }
    if background != previous.background { parameters += background.parameters(base: 40) }
    return parameters
  }
}

extension CellColor {
  fileprivate func parameters(base: Int) -> [Int] {
    switch self {
    case .terminalDefault: [base + 9]
    case .indexed(let index) where index < 8: [base + Int(index)]
    case .indexed(let index) where index < 16: [base + 60 + Int(index - 8)]
    case .indexed(let index): [base + 8, 5, Int(index)]
    case .rgb(let color): [base + 8, 2, Int(color.red), Int(color.green), Int(color.blue)]
    }
  }
}
