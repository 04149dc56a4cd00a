import TintproofViews

/// One line of text, and the column at which each of its characters is drawn.
///
/// Measuring reads the line once. After that, the cost of drawing a part does not depend on the
/// length of the line, so keep the value between frames.
struct MeasuredLine {
  /// A character that is not one byte in one column. Between two of them is printable ASCII.
  private struct Irregular {
    let bytes: Range<Int>
    let columns: Range<Int>
  }

  /// The columns between tab stops in source code. Terminals use 8.
  static let codeTabWidth: Int = 4

  /// A longer character is a pile of combining marks, and is drawn as a substitute.
  private static let characterByteLimit: Int = 64

  /// The text in UTF-8. Every offset counts these.
  let bytes: [UInt8]
  private var irregulars: [Irregular] = []

  /// Measures `text`, which has no line break.
  init(_ text: some StringProtocol, tabWidth: Int = codeTabWidth) {
    bytes = Array(text.utf8)
    var offset = 0
    while offset < bytes.count {
      let byte = bytes[offset]
      if byte >= 0x80 {
        offset = measureNonASCII(from: offset)
        continue
      }
      if byte == UInt8(ascii: "\t") {
        let stop = max(tabWidth, 1)
        addIrregular(offset..<offset + 1, width: stop - column(afterIrregulars: offset) % stop)
      } else if !Self.isPrintableASCII(byte) {
        addIrregular(offset..<offset + 1, width: 1)
      }
      offset += 1
    }
  }

  /// The columns that the whole line takes.
  var width: Int { column(afterIrregulars: bytes.count) }

  /// The column of the character that holds the byte at `offset`.
  func column(at offset: Int) -> Int {
    let next = irregulars.partitionPoint { $0.bytes.upperBound > offset }
    guard next < irregulars.count else { return column(afterIrregulars: offset) }
    return irregulars[next].columns.lowerBound - max(irregulars[next].bytes.lowerBound - offset, 0)
  }

  /// The offset of the character that covers `column`.
  func offset(atColumn column: Int) -> Int {
    let next = irregulars.partitionPoint { $0.columns.upperBound > column }
    guard next < irregulars.count else { return bytes.count - max(width - column, 0) }
    return irregulars[next].bytes.lowerBound - max(irregulars[next].columns.lowerBound - column, 0)
  }

  /// Calls `body` with the text to draw in `columns`, a piece at a time, and each piece's column.
  /// A tab, and a wide character that is cut in half, come as spaces.
  func forEachPiece(in columns: Range<Int>, _ body: (_ text: String, _ column: Int) -> Void) {
    let end = min(columns.upperBound, width)
    var column = max(columns.lowerBound, 0)
    var next = irregulars.partitionPoint { $0.columns.upperBound > column }
    while column < end {
      let plainEnd = next < irregulars.count ? min(irregulars[next].columns.lowerBound, end) : end
      if column < plainEnd {
        let start = offset(atColumn: column)
        body(text(in: start..<start + plainEnd - column), column)
        column = plainEnd
        continue
      }
      let irregular = irregulars[next]
      let shown = irregular.columns.clamped(to: column..<end)
      let isBlank = shown != irregular.columns || bytes[irregular.bytes.lowerBound] == 0x09
      if isBlank {
        body(String(repeating: " ", count: shown.count), column)
      } else if !shown.isEmpty {
        body(Self.harmless(text(in: irregular.bytes)), column)
      }
      column = shown.upperBound
      next += 1
    }
  }

  /// Whether `byte` is a whole character that takes one column.
  static func isPrintableASCII(_ byte: UInt8) -> Bool { byte &- 0x20 < 0x5f }

  private func text(in range: Range<Int>) -> String {
    String(decoding: bytes[range], as: UTF8.self)
  }

  /// The column of `offset`, if no irregular character comes after it.
  private func column(afterIrregulars offset: Int) -> Int {
    guard let last = irregulars.last else { return offset }
    return last.columns.upperBound + offset - last.bytes.upperBound
  }

  private mutating func addIrregular(_ range: Range<Int>, width: Int) {
    let column = column(afterIrregulars: range.lowerBound)
    irregulars.append(Irregular(bytes: range, columns: column..<column + width))
  }

  /// Measures the characters up to the next ASCII byte, and returns its offset.
  private mutating func measureNonASCII(from start: Int) -> Int {
    let end = bytes[start...].firstIndex { $0 < 0x80 } ?? bytes.count
    // A combining mark joins the ASCII letter before it.
    var offset = start > 0 && Self.isPrintableASCII(bytes[start - 1]) ? start - 1 : start
    for character in text(in: offset..<end) {
      let length = character.utf8.count
      if length > 1 {
        addIrregular(offset..<offset + length, width: Self.harmless(String(character)).cellWidth)
      }
      offset += length
    }
    return end
  }

  /// The canvas replaces control characters itself, but would hide those that set the direction
  /// of text. In code they can make a line read differently from how it runs, so they must show.
  private static func harmless(_ character: String) -> String {
    switch character.unicodeScalars.first?.value ?? 0 {
    case 0x061c, 0x200e, 0x200f, 0x202a...0x202e, 0x2066...0x2069: "\u{fffd}"
    default: character.utf8.count > characterByteLimit ? "\u{fffd}" : character
    }
  }
}
