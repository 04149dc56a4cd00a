/// Finished lines, numbered from the first that was ever added.
///
/// A view keeps a copy while the original grows. The lines are in blocks that the two share, so
/// neither adding a line nor finding what is new has to visit all of them.
struct LineHistory: Sendable {
  /// Two histories that share a block have the same lines up to its end.
  private final class Block: Sendable {
    let lines: [ANSILine]

    init(_ lines: [ANSILine]) {
      self.lines = lines
    }
  }

  private static let blockSize: Int = 256

  private var blocks: [Block] = []
  private var droppedBlockCount: Int = 0
  /// The lines after the last full block.
  private var tail: [ANSILine] = []

  /// The number of the next line.
  var end: Int { blockNumbers.upperBound * Self.blockSize + tail.count }

  private var blockNumbers: Range<Int> { droppedBlockCount..<droppedBlockCount + blocks.count }

  subscript(number: Int) -> ANSILine {
    let (block, offset) = number.quotientAndRemainder(dividingBy: Self.blockSize)
    return block == blockNumbers.upperBound ? tail[offset] : self.block(block).lines[offset]
  }

  mutating func append(_ line: ANSILine) {
    tail.append(line)
    guard tail.count == Self.blockSize else { return }
    blocks.append(Block(tail))
    tail = []
  }

  /// Frees the blocks that end before line `number`.
  mutating func drop(before number: Int) {
    let count = number / Self.blockSize - droppedBlockCount
    guard count > 0 else { return }
    blocks.removeFirst(count)
    droppedBlockCount += count
  }

  /// The end of the last block that both have, or 0 if they share none.
  func endOfBlocks(sharedWith other: LineHistory) -> Int {
    let last = blockNumbers.clamped(to: other.blockNumbers).last { block($0) === other.block($0) }
    return last.map { ($0 + 1) * Self.blockSize } ?? 0
  }

  private func block(_ number: Int) -> Block { blocks[number - droppedBlockCount] }
}
