import TintproofSystem

extension String {
  /// This text without control characters, so that it is safe to print on a terminal. An ASCII
  /// control becomes its picture (`␛`), and any other control, change of direction or byte that is
  /// not UTF-8 becomes `�`. Each scalar stays one scalar, so column numbers stay correct.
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

  /// A user's text in quotes for a message, with control characters made visible and long text cut
  /// short.
  package var quotedForMessage: String {
    let limit = 60
    let start = String(unicodeScalars.prefix(limit))
    return "\"\(start.withVisibleControls)\(start.utf8.count < utf8.count ? "…" : "")\""
  }

  private static func visible(_ scalar: Unicode.Scalar) -> Unicode.Scalar {
    switch scalar.value {
    case 0..<0x20: Unicode.Scalar(0x2400 + scalar.value) ?? "\u{fffd}"
    case 0x7f: "␡"
    case 0x80...0x9f, 0x2028...0x202e, 0x2066...0x2069, rawByteScalars: "\u{fffd}"
    default: scalar
    }
  }

  /// Without white space at either end.
  package var trimmed: String {
    let graphic: ClosedRange<UInt8> = 0x21...0x7e
    if let first = utf8.first, let last = utf8.last, graphic ~= first, graphic ~= last {
      return self
    }
    func isContent(_ scalar: Unicode.Scalar) -> Bool {
      !scalar.properties.isWhitespace && scalar != "\u{200b}" && scalar != "\u{feff}"
    }
    guard let first = unicodeScalars.firstIndex(where: isContent),
      let last = unicodeScalars.lastIndex(where: isContent)
    else { return "" }
    return String(unicodeScalars[first...last])
  }

  /// Joins `parts` in one allocation. It is for text that a report may need tens of thousands of
  /// times, where interpolation, which regrows the string as it goes, takes several times as long.
  package init(joining parts: String...) {
    self.init(unsafeUninitializedCapacity: parts.reduce(0) { $0 + $1.utf8.count }) { buffer in
      var end = 0
      for var part in parts {
        end = part.withUTF8 { buffer[end...].initialize(fromContentsOf: $0) }
      }
      return end
    }
  }
}
