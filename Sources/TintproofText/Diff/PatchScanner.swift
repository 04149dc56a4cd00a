/// Goes through a patch line by line, and undoes what was added on its way here: a byte order
/// mark, colours and CRLF line breaks.
struct PatchScanner {
  typealias Bytes = ArraySlice<UInt8>

  /// What was added to each line of a patch.
  struct Decoration {
    var hasColors: Bool = true
    var hasCarriageReturns: Bool = true
  }

  private static let escape: UInt8 = 0x1b

  private let bytes: [UInt8]
  private var start: Int
  private var end: Int

  /// The number of the current line, from 1.
  private(set) var number: Int = 1

  init(_ text: String) {
    bytes = Array(text.utf8)
    start = bytes.starts(with: "\u{feff}".utf8) ? 3 : 0
    end = start
    findEnd()
  }

  /// The current line as a header, or `nil` after the last line.
  var line: Bytes? { line(without: Decoration()) }

  /// The line after the current one.
  var nextLine: Bytes? {
    var copy = self
    copy.advance()
    return copy.line
  }

  /// What was added to the current line, if it is a header. The lines of a hunk can have escapes
  /// and carriage returns of their own, so they lose only what their header has too.
  var decoration: Decoration {
    Decoration(
      hasColors: bytes[start..<end].first == Self.escape,
      hasCarriageReturns: bytes[start..<end].last == UInt8(ascii: "\r"))
  }

  func line(without decoration: Decoration) -> Bytes? {
    guard start < bytes.count else { return nil }
    var line = bytes[start..<end]
    if decoration.hasColors, line.contains(Self.escape) { line = Self.removingColors(from: line) }
    if decoration.hasCarriageReturns, line.last == UInt8(ascii: "\r") { line = line.dropLast() }
    return line
  }

  mutating func advance() {
    start = min(end + 1, bytes.count)
    number += 1
    findEnd()
  }

  private mutating func findEnd() {
    end = bytes[start...].firstIndex(of: UInt8(ascii: "\n")) ?? bytes.count
  }

  private static func removingColors(from line: Bytes) -> Bytes {
    var plain: Bytes = []
    var rest = line
    while let index = rest.firstIndex(of: escape) {
      plain += rest[..<index]
      let afterParameters = rest[index...].after("\u{1b}[")?.drop {
        (UInt8(ascii: "0")...UInt8(ascii: ";")).contains($0)
      }
      if let afterColor = afterParameters?.after("m") {
        rest = afterColor
      } else {
        plain.append(escape)
        rest = rest[(index + 1)...]
      }
    }
    return plain + rest
  }
}

extension ArraySlice<UInt8> {
  /// What follows `prefix`, or `nil` if the bytes do not start with it.
  func after(_ prefix: String) -> ArraySlice<UInt8>? {
    starts(with: prefix.utf8) ? dropFirst(prefix.utf8.count) : nil
  }
}
