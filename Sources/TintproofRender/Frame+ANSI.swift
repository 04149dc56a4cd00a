import Tintproof
import TintproofViews

extension Frame {
  /// The screen as text with colour escapes, for printing to a terminal or keeping in a log.
  ///
  /// Each line starts and ends in the terminal's default style, so it can be shown by itself.
  public var ansi: String { String(decoding: ansiBytes, as: UTF8.self) }

  /// ``ansi`` in UTF-8.
  package var ansiBytes: [UInt8] {
    var output: [UInt8] = []
    output.reserveCapacity(2 * cells.count)
    var pen = Pen(styles: styles)
    let showsOnBlank = styles.map {
      $0.background != .terminalDefault || !$0.attributes.isDisjoint(with: .visibleOnBlanks)
    }
    for y in 0..<size.height {
      let shown = row(y).dropLast { $0.glyph == .space && !showsOnBlank[Int($0.style)] }
      for cell in shown where cell.glyph != .continuation {
        if cell.style != pen.current { pen.change(to: cell.style, writingTo: &output) }
        write(cell.glyph, to: &output)
      }
      pen.reset(writingTo: &output)
      output.append(UInt8(ascii: "\n"))
    }
    return output
  }
}

/// Writes the escapes between a frame's styles. The same few changes come again and again, so each
/// is worked out once.
private struct Pen {
  /// The frame's styles, and then the terminal's default.
  private let styles: [CellStyle]
  private var sequences: [UInt64: [UInt8]] = [:]
  private(set) var current: UInt32

  init(styles: [CellStyle]) {
    self.styles = styles + [CellStyle()]
    current = UInt32(styles.count)
  }

  mutating func change(to next: UInt32, writingTo output: inout [UInt8]) {
    defer { current = next }
    let key = UInt64(current) << 32 | UInt64(next)
    if let known = sequences[key] {
      output += known
      return
    }
    let previous = styles[Int(current)]
    let style = styles[Int(next)]
    let escapes = style.linkSequence(after: previous) + style.escapeSequence(after: previous)
    sequences[key] = Array(escapes.utf8)
    output += escapes.utf8
  }

  mutating func reset(writingTo output: inout [UInt8]) {
    change(to: UInt32(styles.count - 1), writingTo: &output)
  }
}

// The numbers are those of Select Graphic Rendition (ECMA-48, 8.3.117), with xterm's for bright,
// indexed and 24-bit colours.
extension CellStyle {
  private static let attributeCodes: [(attribute: TextAttributes, on: Int, off: Int)] = [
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
    let afterReset = Self.sequence([0] + parameters(after: CellStyle()))
    return changed.utf8.count < afterReset.utf8.count ? changed : afterReset
  }

  private static func sequence(_ parameters: [Int]) -> String {
    "\u{1B}[" + parameters.map(String.init).joined(separator: ";") + "m"
  }

  private func parameters(after previous: CellStyle) -> [Int] {
    var parameters: [Int] = []
    var active = previous.attributes
    for (attribute, _, off) in Self.attributeCodes
    where active.contains(attribute) && !attributes.contains(attribute) {
      parameters.append(off)
      // Code 22 turns off both bold and dim, so the one that stays must be turned on again.
      for other in Self.attributeCodes where other.off == off { active.remove(other.attribute) }
    }
    let added = attributes.subtracting(active)
    parameters += Self.attributeCodes.filter { added.contains($0.attribute) }.map(\.on)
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

extension CellStyle {
  /// The OSC 8 sequence that opens or closes a hyperlink, if the link differs from `previous`.
  fileprivate func linkSequence(after previous: CellStyle) -> String {
    guard link != previous.link else { return "" }
    // Only printable ASCII is safe inside the sequence, so all else is percent-encoded.
    let address = (link ?? "").utf8.map { byte in
      (0x21...0x7e).contains(byte)
        ? String(Unicode.Scalar(byte))
        : (byte < 0x10 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
    }
    return "\u{1b}]8;;\(address.joined())\u{1b}\\"
  }
}
