/// The blocks or lines of a ``MarkdownDocument``, read like an array.
///
/// The elements are stored in chunks that copies share. Adding to a long collection is therefore
/// cheap even while a view holds its earlier value, and so is comparing the two.
public struct MarkdownCollection<Element: Equatable & Sendable>: RandomAccessCollection, Equatable,
  Sendable
{
  private static var chunkSize: Int { 64 }

  /// Each has exactly `chunkSize` elements.
  private var chunks: [[Element]] = []
  private var tail: [Element] = []

  init() {}

  init(_ elements: some Sequence<Element>) {
    for element in elements { append(element) }
  }

  /// Always zero.
  public var startIndex: Int { 0 }

  /// The number of elements.
  public var endIndex: Int { chunks.count * Self.chunkSize + tail.count }

  /// The element at a position.
  public internal(set) subscript(position: Int) -> Element {
    get {
      let (chunk, offset) = position.quotientAndRemainder(dividingBy: Self.chunkSize)
      return chunk == chunks.count ? tail[offset] : chunks[chunk][offset]
    }
    _modify {
      let (chunk, offset) = position.quotientAndRemainder(dividingBy: Self.chunkSize)
      if chunk == chunks.count {
        yield &tail[offset]
      } else {
        yield &chunks[chunk][offset]
      }
    }
  }

  mutating func append(_ element: Element) {
    tail.append(element)
    guard tail.count == Self.chunkSize else { return }
    chunks.append(tail)
    tail = []
  }

  /// How many elements at the start equal those of `other`: the ones whose layout can be kept.
  ///
  /// Arrays that share storage compare equal at once. So between two values of one growing
  /// document, this does not read the finished elements.
  package func commonPrefixCount(with other: MarkdownCollection) -> Int {
    let shared: Int = Swift.min(chunks.count, other.chunks.count)
    let equalChunks: Int =
      chunks == other.chunks
      ? shared : (0..<shared).first { chunks[$0] != other.chunks[$0] } ?? shared
    let limit: Int = Swift.min(count, other.count)
    var position: Int = equalChunks * Self.chunkSize
    while position < limit, self[position] == other[position] { position += 1 }
    return position
  }
}
