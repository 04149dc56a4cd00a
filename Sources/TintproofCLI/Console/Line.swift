import Tintproof
import TintproofRender
import TintproofViews

/// A line for people to read. Whatever is put in it has its control characters made visible.
struct Line: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private var spans: [(text: String, style: CellStyle)] = []

  init(stringLiteral text: String) {
    appendLiteral(text)
  }

  init(stringInterpolation: Line) {
    self = stringInterpolation
  }

  init(literalCapacity: Int, interpolationCount: Int) {}

  mutating func appendLiteral(_ text: String) {
    appendInterpolation(text)
  }

  mutating func appendInterpolation(
    _ value: some CustomStringConvertible, _ style: CellStyle = .plain
  ) {
    let text = value.description.withVisibleControls
    if !text.isEmpty { spans.append((text, style)) }
  }

  mutating func appendInterpolation(_ line: Line) {
    spans += line.spans
  }

  var plain: String { spans.reduce(into: "") { $0 += $1.text } }

  var styled: String {
    var current = CellStyle.plain
    var output = ""
    for (text, style) in spans {
      output += style.escapeSequence(after: current) + text
      current = style
    }
    return output + CellStyle.plain.escapeSequence(after: current)
  }

  /// Words drawn in a pair of colours, or nil at a depth that cannot show the pair.
  static func sample(_ text: String, _ ink: Color, on ground: Color, depth: ColorDepth) -> Line? {
    guard depth == .truecolor || depth == .indexed else { return nil }
    let (ink, ground) = (CellColor(ink, depth: depth), CellColor(ground, depth: depth))
    let cap = CellStyle(foreground: ground)
    return "\("▐", cap)\(" \(text) ", CellStyle(foreground: ink, background: ground))\("▌", cap)"
  }

  static func mark(passes: Bool) -> Line {
    passes ? "\("✓", .success)" : "\("✗", .error)"
  }
}

// The terminal's palette is unknown, so hues go on marks only, and words keep its own colour.
extension CellStyle {
  static let plain: CellStyle = CellStyle()
  static let strong: CellStyle = CellStyle(attributes: .bold)
  static let error: CellStyle = CellStyle(foreground: .indexed(1), attributes: .bold)
  static let success: CellStyle = CellStyle(foreground: .indexed(2), attributes: .bold)
  static let warning: CellStyle = CellStyle(foreground: .indexed(3), attributes: .bold)
  static let rule: CellStyle = CellStyle(foreground: .indexed(4))
}

extension CellColor {
  fileprivate init(_ color: Color, depth: ColorDepth) {
    self = depth == .truecolor ? .rgb(color) : .indexed(color.nearestXtermIndex)
  }
}
