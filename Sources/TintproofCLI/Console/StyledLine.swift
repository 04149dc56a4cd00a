import Tintproof
import TintproofRender
import TintproofViews

/// A line of styled text. Control characters in interpolated values are made visible, so only a
/// literal can break it into several lines.
struct StyledLine: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private struct Span {
    var range: Range<Int>
    // Not a whole `CellStyle`, whose link is never written here and would slow every copy.
    let foreground: CellColor
    let background: CellColor
    let attributes: TextAttributes

    var style: CellStyle {
      CellStyle(foreground: foreground, background: background, attributes: attributes)
    }
  }

  /// UTF-8. A report can have a hundred thousand lines, and bytes join much faster than strings.
  private var bytes: [UInt8] = []
  /// The parts that are not plain, in order.
  private var spans: [Span] = []

  init(stringLiteral text: StaticString) {
    appendLiteral(text)
  }

  init(stringInterpolation: StyledLine) {
    self = stringInterpolation
  }

  init(literalCapacity: Int, interpolationCount: Int) {
    bytes.reserveCapacity(literalCapacity + 128)
  }

  init(byteCapacity: Int, spanCapacity: Int) {
    bytes.reserveCapacity(byteCapacity)
    spans.reserveCapacity(spanCapacity)
  }

  /// A literal is the program's own text, so it is not checked for control characters.
  mutating func appendLiteral(_ text: StaticString) {
    text.withUTF8Buffer { bytes += $0 }
  }

  mutating func append(_ text: String) {
    var text = text.withVisibleControls
    text.withUTF8 { bytes += $0 }
  }

  /// Several times as fast as going through a `String`.
  mutating func append(_ number: Int) {
    guard number >= 0 else { return append(String(number)) }
    if number >= 10 { append(number / 10) }
    bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
  }

  mutating func append(_ text: String, _ style: CellStyle) {
    append(in: style) { $0.append(text) }
  }

  /// Repeats a printable ASCII character.
  mutating func append(_ character: Unicode.Scalar, count: Int) {
    bytes += repeatElement(UInt8(ascii: character), count: count)
  }

  /// Gives one style to the plain text that `body` appends.
  mutating func append(in style: CellStyle, _ body: (inout StyledLine) -> Void) {
    let start = bytes.count
    body(&self)
    guard bytes.count > start else { return }
    spans.append(
      Span(
        range: start..<bytes.count, foreground: style.foreground, background: style.background,
        attributes: style.attributes))
  }

  mutating func appendInterpolation(_ text: String) {
    append(text)
  }

  mutating func appendInterpolation(_ number: Int) {
    append(number)
  }

  mutating func appendInterpolation(_ value: some CustomStringConvertible) {
    append(value.description)
  }

  mutating func appendInterpolation(_ value: some CustomStringConvertible, _ style: CellStyle) {
    append(value.description, style)
  }

  mutating func appendInterpolation(_ line: StyledLine) {
    let start = bytes.count
    bytes += line.bytes
    for var span in line.spans {
      span.range = start + span.range.lowerBound..<start + span.range.upperBound
      spans.append(span)
    }
  }

  /// In bytes, without styles.
  var length: Int { bytes.count }

  /// Adds the line and its ending to `output`.
  func write(to output: inout [UInt8], isStyled: Bool) {
    if isStyled { writeStyled(to: &output) } else { output += bytes }
    output.append(UInt8(ascii: "\n"))
  }

  private func writeStyled(to output: inout [UInt8]) {
    var current = CellStyle.plain
    var end = 0
    func write(upTo limit: Int, in style: CellStyle) {
      guard end < limit else { return }
      output += style.escapeSequence(after: current).utf8
      output += bytes[end..<limit]
      current = style
      end = limit
    }
    for span in spans {
      write(upTo: span.range.lowerBound, in: .plain)
      write(upTo: span.range.upperBound, in: span.style)
    }
    write(upTo: bytes.count, in: .plain)
    output += CellStyle.plain.escapeSequence(after: current).utf8
  }

  /// Words drawn in a pair of colours, or nil at a depth that cannot show the pair.
  static func sample(_ text: String, _ ink: Color, on ground: Color, depth: ColorDepth)
    -> StyledLine?
  {
    guard depth == .truecolor || depth == .indexed else { return nil }
    let ink = CellColor(ink, depth: depth)
    let ground = CellColor(ground, depth: depth)
    let cap = CellStyle(foreground: ground)
    return "\("▐", cap)\(" \(text) ", CellStyle(foreground: ink, background: ground))\("▌", cap)"
  }

  static func mark(passes: Bool) -> StyledLine {
    passes ? tick : cross
  }

  private static let tick: StyledLine = "\("✓", .success)"
  private static let cross: StyledLine = "\("✗", .error)"

  /// The mark for a result that passes, but that a tick would overstate.
  static var caution: StyledLine { "\("▲", .warning)" }
}

// The terminal's palette is unknown, so only marks are coloured. Text keeps the default colour.
extension CellStyle {
  static let plain: CellStyle = CellStyle()
  static let strong: CellStyle = CellStyle(attributes: .bold)
  static let error: CellStyle = CellStyle(foreground: .indexed(1), attributes: .bold)
  static let success: CellStyle = CellStyle(foreground: .indexed(2), attributes: .bold)
  static let warning: CellStyle = CellStyle(foreground: .indexed(3), attributes: .bold)
  static let rule: CellStyle = CellStyle(foreground: .indexed(4))

  static func swatch(_ color: Color, depth: ColorDepth) -> CellStyle {
    CellStyle(foreground: CellColor(color, depth: depth))
  }
}

extension CellColor {
  fileprivate init(_ color: Color, depth: ColorDepth) {
    self = depth == .truecolor ? .rgb(color) : .indexed(color.nearestXtermIndex)
  }
}
