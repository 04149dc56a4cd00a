extension String {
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
}
