extension Color {
  /// Reads exactly `#rrggbb`, the form of nearly every colour in a file, without a ``CSSScanner``.
  init?(plainHex text: String) {
    var text = text
    let rgb: UInt32? = text.withUTF8 { bytes in
      guard bytes.count == 7, bytes[0] == UInt8(ascii: "#") else { return nil }
      var rgb: UInt32 = 0
      for place in 1..<7 {
        guard let digit = bytes[place].hexDigit else { return nil }
        rgb = rgb << 4 | digit
      }
      return rgb
    }
    guard let rgb else { return nil }
    self.init(rgb: rgb)
  }
}

extension UInt8 {
  /// A bit for each hex digit, counted from `0`: 0-9, A-F and a-f.
  private static let hexDigits: UInt64 = 0x3ff | 0x3f << 17 | 0x3f << 49

  /// Digits and letters come at random, so a branch between them would often be mispredicted.
  var hexDigit: UInt32? {
    guard case let bit = self &- UInt8(ascii: "0"), bit < 64, Self.hexDigits &>> bit & 1 == 1 else {
      return nil
    }
    return UInt32(self & 0xf &+ 9 &* (self >> 6))
  }
}
