/// Turns byte ranges into lines and columns. Asked in rising order, it passes over the text once.
package struct LineFinder {
  /// A place as an editor shows it. Lines and columns start at 1; columns count Unicode scalars.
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
    let text =
      lineText
      ?? String(decoding: bytes[lineStart...].prefix { !$0.isLineBreak }, as: UTF8.self)
    lineText = text
    let length = bytes[range].prefix { !$0.isLineBreak }.count(where: \.startsScalar)
    return Position(line: line, column: column, length: max(length, 1), lineText: text)
  }

  package mutating func line(at target: Int) -> Int {
    if target < offset { self = LineFinder(source) }
    while offset < min(target, source.bytes.count) { advance() }
    return line
  }

  private mutating func advance() {
    let byte = source.bytes[offset]
    offset += 1
    if byte == .carriageReturn, offset < source.bytes.count, source.bytes[offset] == .lineFeed {
      return
    }
    if byte.isLineBreak {
      (line, column, lineStart, lineText) = (line + 1, 1, offset, nil)
    } else if byte.startsScalar {
      column += 1
    }
  }
}
