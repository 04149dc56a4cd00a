extension String {
  /// This text with nothing in it that a terminal would obey. An ASCII control becomes its picture
  /// (`␛`), and any other control or change of direction becomes `�`. Each scalar stays one
  /// scalar, so columns keep their meaning.
  package var withVisibleControls: String {
    guard hasControls else { return self }
    return String(String.UnicodeScalarView(unicodeScalars.lazy.map(Self.visible)))
  }

  /// Whether ``withVisibleControls`` would change anything.
  package var hasControls: Bool {
    !isPrintableASCII && unicodeScalars.contains { Self.visible($0) != $0 }
  }

  /// Whether each byte is a character that takes one cell.
  package var isPrintableASCII: Bool {
    var text = self
    return text.withUTF8 { bytes in bytes.reduce(0) { Swift.max($0, $1 &- 0x20) } < 0x5f }
  }

  /// Someone's text in quotes, for a message: harmless, and cut if it is long.
  package var quotedForMessage: String {
    let limit = 60
    let start = String(unicodeScalars.prefix(limit))
    return "\"\(start.withVisibleControls)\(start.utf8.count < utf8.count ? "…" : "")\""
  }

  private static func visible(_ scalar: Unicode.Scalar) -> Unicode.Scalar {
    switch scalar.value {
    case 0..<0x20: Unicode.Scalar(0x2400 + scalar.value) ?? "\u{fffd}"
    case 0x7f: "␡"
    case 0x80...0x9f, 0x2028...0x202e, 0x2066...0x2069: "\u{fffd}"
    default: scalar
    }
  }
}
