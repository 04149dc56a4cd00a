/// Cuts bytes that arrive in pieces into lines.
struct MarkdownLineBuffer {
  private static let byteOrderMark: [UInt8] = Array("\u{FEFF}".utf8)
  private static let replacement: [UInt8] = Array("\u{FFFD}".utf8)

  private var line: [UInt8] = []
  private var isFirstLine: Bool = true
  private var followsCarriageReturn: Bool = false

  /// The bytes after the last line ending.
  var partialLine: [UInt8] {
    isFirstLine && line.starts(with: Self.byteOrderMark)
      ? Array(line.dropFirst(Self.byteOrderMark.count)) : line
  }

  /// The same, once no more of it will come. Invalid bytes are replaced before it is parsed, so
  /// that limits on length count them as they would in a string.
  var finishedLine: [UInt8] { Array(String(decoding: partialLine, as: UTF8.self).utf8) }

  var partialLength: Int { line.count }

  /// Calls `body` with each line that `bytes` completes, without its line ending.
  mutating func append(_ bytes: [UInt8], body: ([UInt8]) -> Void) {
    var input: MarkdownScanner = MarkdownScanner(bytes)
    while !input.isAtEnd {
      if followsCarriageReturn { _ = input.take("\n") }
      let start: Int = input.position
      input.skip { $0 != "\n" && $0 != "\r" && $0 != "\0" }
      line += bytes[start..<input.position]
      followsCarriageReturn = input.next == "\r"
      if input.isAtEnd { return }
      if input.next == "\0" {
        line += Self.replacement
      } else {
        body(finishedLine)
        line.removeAll(keepingCapacity: true)
        isFirstLine = false
      }
      input.position += 1
    }
  }
}
