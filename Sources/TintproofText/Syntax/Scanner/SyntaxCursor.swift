/// A position in one line of code, and the spans found before it.
struct SyntaxCursor {
  private var bytes: [UInt8] = []
  /// Where the line's text starts: after a byte order mark, if it has one.
  let start: Int
  private(set) var position: Int
  private(set) var spans: [SyntaxSpan] = []

  init(_ line: Substring) {
    bytes.append(contentsOf: line.utf8)
    if bytes.last == UInt8(ascii: "\r") { bytes.removeLast() }
    start = bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0
    position = start
  }

  var end: Int { bytes.count }
  var isAtEnd: Bool { position >= bytes.count }
  var current: SourceByte { self[position] }

  /// The byte at `index`, or a line break if that is outside the line.
  subscript(index: Int) -> SourceByte {
    index >= start && index < bytes.count ? SourceByte(bytes[index]) : "\n"
  }

  /// The byte that is `offset` after the current one.
  func peek(_ offset: Int = 1) -> SourceByte { self[position + offset] }

  /// Whether `marker` is at `index`. Its letters match in either case.
  func has(_ marker: SyntaxMarker, at index: Int) -> Bool {
    for offset in 0..<marker.count where self[index + offset].lowercased != marker[offset] {
      return false
    }
    return true
  }

  /// The end of the run of matching bytes that starts at `index`.
  func end(from index: Int, while matches: (SourceByte) -> Bool) -> Int {
    var index = index
    while index < bytes.count, matches(SourceByte(bytes[index])) { index += 1 }
    return index
  }

  func skippingSpaces(from index: Int) -> Int { end(from: index) { $0.isSpace } }

  func contains(in range: Range<Int>, where matches: (SourceByte) -> Bool) -> Bool {
    range.contains { matches(self[$0]) }
  }

  func hash(of range: Range<Int>, ignoringCase: Bool = false) -> WordHash {
    var hash = WordHash()
    for index in range { hash.append(ignoringCase ? self[index].lowercased : self[index]) }
    return hash
  }

  /// Moves to `index`, and colours the bytes passed as `kind`.
  mutating func advance(to index: Int, as kind: SyntaxSpan.Kind? = nil) {
    let passed = position..<min(index, bytes.count)
    position = passed.upperBound
    guard let kind, !passed.isEmpty else { return }
    if let last = spans.last, last.kind == kind, last.range.upperBound == passed.lowerBound {
      spans[spans.count - 1].range = last.range.lowerBound..<position
    } else {
      spans.append(SyntaxSpan(kind, range: passed))
    }
  }

  mutating func advance(by count: Int, as kind: SyntaxSpan.Kind? = nil) {
    advance(to: position + count, as: kind)
  }

  /// Changes the kind of the last span, as when a string turns out to be a key.
  mutating func recolorLastSpan(as kind: SyntaxSpan.Kind) {
    if !spans.isEmpty { spans[spans.count - 1].kind = kind }
  }
}
