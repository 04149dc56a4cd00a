/// Converts byte ranges to lines and columns. Lookups in ascending order scan the text only once.
package struct LineFinder {
  /// A position as an editor shows it. Lines and columns start at 1; columns count Unicode scalars.
  package struct Position: Hashable, Sendable {
    package let line: Int
    package let column: Int
    /// How many columns of this line the range covers; at least 1.
    package let length: Int
    package let lineText: String
  }

  private let source: SourceText
  private var offset: Int = 0
  private var line: Int = 1
  private var column: Int = 1
  private var lineStart: Int = 0
  private var lineText: String?

  package init(_ source: SourceText) {
    self.source = source
  }

  package mutating func position(of range: Range<Int>) -> Position {
    let bytes = source.bytes
    let range = range.clamped(to: bytes.indices)
    let line = line(at: range.lowerBound)
    let text = lineText ?? source.text(in: withinLine(lineStart..<bytes.count))
    lineText = text
    let length = withinLine(range).count { bytes[$0].startsScalar }
    return Position(line: line, column: column, length: max(length, 1), lineText: text)
  }

  package mutating func line(at target: Int) -> Int {
    if target < offset { self = LineFinder(source) }
    let bytes = source.bytes
    let passed = (offset..<max(offset, target)).clamped(to: bytes.indices)
    if let lastEnd = passed.last(where: endsLine) {
      line += lineEnds(in: passed)
      offset = lastEnd + 1
      column = 1
      lineStart = lastEnd + 1
      lineText = nil
    }
    column += (offset..<passed.upperBound).count {
      bytes[$0].startsScalar && !bytes[$0].isLineBreak
    }
    offset = passed.upperBound
    return line
  }

  private func lineEnds(in range: Range<Int>) -> Int {
    let passed = source.bytes[range]
    return passed.count(of: .carriageReturn) == 0
      ? passed.count(of: .lineFeed) : range.count(where: endsLine)
  }

  /// In a CRLF pair, only the line feed counts as the end of the line.
  private func endsLine(at index: Int) -> Bool {
    let bytes = source.bytes
    guard bytes[index] == .carriageReturn else { return bytes[index] == .lineFeed }
    return index + 1 == bytes.count || bytes[index + 1] != .lineFeed
  }

  /// The part of `range` before its first line break.
  private func withinLine(_ range: Range<Int>) -> Range<Int> {
    range.prefix { !source.bytes[$0].isLineBreak }
  }
}
