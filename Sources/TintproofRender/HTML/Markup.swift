import Tintproof

/// A piece of HTML. Only literals are read as markup: any text that is interpolated is escaped, so
/// it is safe in an element and in a quoted attribute.
struct Markup: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private(set) var text: String = ""

  init(stringLiteral literal: StaticString) {
    appendLiteral(literal)
  }

  init(stringInterpolation: Markup) {
    self = stringInterpolation
  }

  init(literalCapacity: Int, interpolationCount: Int) {
    text.reserveCapacity(literalCapacity)
  }

  /// A picture of a frame, with an outline around each of `marks`.
  ///
  /// - Parameter number: Unique among the pictures of a page.
  init(_ figure: ReportPage.Figure, number: Int) {
    text = figure.frame.svg(
      title: figure.caption.withVisibleControls, id: "picture-\(number)", marks: figure.marks)
  }

  mutating func appendLiteral(_ literal: StaticString) {
    text += literal.description
  }

  mutating func appendInterpolation(_ value: some CustomStringConvertible) {
    for piece in value.description.withVisibleControls.xmlEscaped.unicodeScalars {
      if piece == "\"" { text += "&quot;" } else { text.unicodeScalars.append(piece) }
    }
  }

  mutating func appendInterpolation(_ markup: Markup?) {
    text += markup?.text ?? ""
  }

  mutating func appendInterpolation(each pieces: [Markup]) {
    for piece in pieces { text += piece.text }
  }
}
