/// The lines of a text, without a byte order mark or line endings. A final line ending does not
/// start another line.
struct SourceLines: RandomAccessCollection {
  private struct Line {
    let bytes: Range<Int>
    let width: Int
    /// The greatest width up to this line, which stays right when later lines are removed.
    let widestSoFar: Int
  }

  let tabWidth: Int
  private var text: String = ""
  /// The whole text in UTF-8.
  private(set) var bytes: [UInt8] = []
  private var lines: [Line] = []

  init(_ text: String = "", tabWidth: Int = MeasuredLine.codeTabWidth) {
    self.tabWidth = tabWidth
    replace(with: text)
  }

  var startIndex: Int { 0 }
  var endIndex: Int { lines.count }

  /// The columns of the widest line.
  var width: Int { lines.last?.widestSoFar ?? 0 }

  subscript(line: Int) -> Substring { text(in: lines[line].bytes) }

  /// The columns that `line` takes.
  func width(ofLine line: Int) -> Int { lines[line].width }

  /// Where `line` is in ``bytes``.
  func byteRange(ofLine line: Int) -> Range<Int> { lines[line].bytes }

  /// The line that holds the byte at `offset`, or whose ending does.
  func line(atOffset offset: Int) -> Int {
    Swift.max(lines.partitionPoint { $0.bytes.lowerBound > offset } - 1, 0)
  }

  /// Takes a new text, and returns the first line that may differ, or `nil` if the text is the
  /// same. Passing the same string again costs nothing, since Swift compares its storage first.
  @discardableResult
  mutating func replace(with newText: String) -> Int? {
    defer { text = newText }
    guard newText.utf8.count != bytes.count || newText != text else { return nil }
    let newBytes = Array(newText.utf8)
    let limit = Swift.min(bytes.count, newBytes.count)
    var shared = 0
    while shared < limit, bytes[shared] == newBytes[shared] { shared += 1 }
    // The line in which the texts part is read again, and so is one that may lack its ending.
    let kept = line(atOffset: shared)
    let bodyStart = newBytes.starts(with: [0xef, 0xbb, 0xbf]) ? 3 : 0
    let start = kept == 0 ? bodyStart : lines[kept].bytes.lowerBound
    bytes = newBytes
    lines.removeLast(lines.count - kept)
    split(from: start)
    return kept
  }

  private func text(in range: Range<Int>) -> Substring {
    Substring(decoding: bytes[range], as: UTF8.self)
  }

  private mutating func split(from first: Int) {
    let bytes = bytes
    var start = first
    while start < bytes.count {
      var end = start
      while end < bytes.count, MeasuredLine.isPrintableASCII(bytes[end]) { end += 1 }
      let plainEnd = end
      while end < bytes.count, bytes[end] != UInt8(ascii: "\n") { end += 1 }
      let hasReturn = end > start && bytes[end - 1] == UInt8(ascii: "\r")
      let range = start..<(hasReturn ? end - 1 : end)
      let columns =
        plainEnd == range.upperBound
        ? range.count : MeasuredLine(text(in: range), tabWidth: tabWidth).width
      lines.append(Line(bytes: range, width: columns, widestSoFar: Swift.max(width, columns)))
      start = end + 1
    }
  }
}
