/// Up to eight ASCII characters that open or close something, such as `/*`.
///
/// They are packed in an integer, so that a scanner's state is cheap to copy and compare.
struct SyntaxMarker: Hashable, ExpressibleByStringLiteral {
  private let bytes: UInt64
  let count: Int

  init(stringLiteral text: String) {
    bytes = text.utf8.reversed().reduce(0) { $0 << 8 | UInt64($1) }
    count = text.utf8.count
  }

  var isEmpty: Bool { count == 0 }

  var text: String { String(decoding: (0..<count).map { self[$0].value }, as: UTF8.self) }

  subscript(index: Int) -> SourceByte {
    SourceByte(UInt8(truncatingIfNeeded: bytes >> (8 * index)))
  }
}
