extension Parser {
  /// Skips white space and comments.
  @inline(__always)
  mutating func skipSpace() throws(JSONProblem) {
    offset = end(from: offset) { $0 == .space || $0 == .lineFeed }
    if let byte = current, byte == .slash || !byte.isPrintableASCII { try skipOtherSpace() }
  }

  /// The slow path, for more than spaces and line feeds.
  private mutating func skipOtherSpace() throws(JSONProblem) {
    while let byte = current {
      if byte == .space || byte.isLineBreak || byte == .tab {
        offset += 1
      } else if byte == .slash {
        guard try skipComment() else { return }
      } else if isLenient, byte >= 0x80 || byte < .space, let scalar = currentScalar,
        Self.isInvisible(scalar)
      {
        offset += UTF8.width(scalar)
      } else {
        return
      }
    }
  }

  /// No-break and zero-width spaces, a stray byte-order mark, and the end-of-file mark of DOS.
  private static func isInvisible(_ scalar: Unicode.Scalar) -> Bool {
    scalar.properties.isWhitespace || [0x1a, 0x200b, 0xfeff].contains(scalar.value)
  }

  mutating func skipComment() throws(JSONProblem) -> Bool {
    let opening = offset..<offset + 2
    guard opening.upperBound <= bytes.count else { return false }
    switch bytes[offset + 1] {
    case .slash:
      offset = bytes[offset...].firstIndex(where: \.isLineBreak) ?? bytes.count
    case .asterisk:
      let end = bytes.indices.dropFirst(offset + 3).first {
        bytes[$0] == .slash && bytes[$0 - 1] == .asterisk
      }
      guard let end else {
        throw JSONProblem("this comment is never closed", at: opening, help: "end it with */")
      }
      offset = end + 1
    default:
      return false
    }
    if !isLenient { try note("strict JSON has no comments", at: opening, help: "remove it") }
    return true
  }
}
