/// A colour as CSS text gives it: inside sRGB, with its alpha not yet blended.
package struct CSSColor: Sendable, Hashable {
  /// The colour at full opacity.
  package var opaque: Color
  /// From 0 (transparent) to 1.
  package var alpha: Double

  /// Blends the encoded channels, as browsers do.
  package func blended(over backdrop: Color) -> Color {
    guard alpha < 1 else { return opaque }
    func mix(_ channel: (Color) -> UInt8) -> Double {
      (Double(channel(opaque)) * alpha + Double(channel(backdrop)) * (1 - alpha)) / 255
    }
    return Color(clipping: SIMD3(mix(\.red), mix(\.green), mix(\.blue)))
  }
}

extension CSSColor {
  /// Reads any absolute CSS Color 4 value, or six hex digits without `#`.
  package init(parsing text: String) throws(ColorSyntaxError) {
    var scanner = CSSScanner(text)
    scanner.skipSpace()
    let start = scanner.position
    let hasHash = scanner.take("#")
    let word = scanner.takeWord()
    if hasHash {
      self = try Self(hex: word, in: scanner)
    } else if word.count == 6, word.allSatisfy({ scanner.hexDigit(at: $0) != nil }) {
      self = try Self(hex: word, in: scanner)
    } else if !word.isEmpty, scanner.take("(") {
      self = try ColorFunction(named: word, scanner: &scanner).color
    } else if let named = Self(named: scanner.lowercased(word)) {
      self = named
    } else {
      throw scanner.error(at: start, Self.explanation(of: word, in: scanner))
    }
    scanner.skipSpace()
    guard scanner.isAtEnd else {
      throw scanner.error("unexpected \(scanner.rest) after the colour; remove it")
    }
  }

  private init(hex digits: Range<Int>, in scanner: CSSScanner) throws(ColorSyntaxError) {
    var value: UInt32 = 0
    for position in digits {
      guard let digit = scanner.hexDigit(at: position) else {
        let character = scanner.lowercased(position..<position + 1).quotedForMessage
        throw scanner.error(at: position, "\(character) is not a hex digit; use 0-9 and a-f")
      }
      value = digits.count <= 4 ? value << 8 | digit * 0x11 : value << 4 | digit
    }
    switch digits.count {
    case 3, 6:
      self.init(opaque: Color(rgb: value), alpha: 1)
    case 4, 8:
      self.init(opaque: Color(rgb: value >> 8), alpha: Double(value & 0xff) / 255)
    default:
      throw scanner.error(
        at: digits.lowerBound - 1, "a hex colour has 3, 4, 6 or 8 digits, not \(digits.count)")
    }
  }

  /// Explains why a word is not a colour, and suggests what was meant.
  private static func explanation(of word: Range<Int>, in scanner: CSSScanner) -> String {
    let name = scanner.lowercased(word)
    let example = "write one such as #d9480f, rgb(217 72 15) or oklch(60% 0.19 38)"
    guard !name.isEmpty else { return "expected a colour; \(example)" }
    let digits = name.hasPrefix("0x") ? name.dropFirst(2) : name[...]
    let advice =
      if [3, 4, 6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit) {
        "write \"#\(digits)\""
      } else if ColorFunction.Name(name) != nil {
        "write \(name)(…), with no space before the bracket"
      } else if let near = Spelling.nearest(to: name, in: namedColors.keys.sorted()) {
        "did you mean \"\(near)\"?"
      } else {
        example
      }
    let fault = name == "currentcolor" ? "has no fixed value" : "is not a colour"
    return "\(name.quotedForMessage) \(fault); \(advice)"
  }
}

/// Why some text is not a colour, and where.
public struct ColorSyntaxError: Error, Hashable, CustomStringConvertible {
  /// The number of Unicode scalars before the error.
  public let offset: Int
  /// What is wrong and what to write instead.
  public let message: String

  /// The message, with the position counted from 1.
  public var description: String { "\(message) (at character \(offset + 1))" }
}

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

  /// The value of a hex digit. It does not branch between digits and letters, because they come in
  /// random order and the branch would often be mispredicted.
  var hexDigit: UInt32? {
    guard case let bit = self &- UInt8(ascii: "0"), bit < 64, Self.hexDigits &>> bit & 1 == 1 else {
      return nil
    }
    return UInt32(self & 0xf &+ 9 &* (self >> 6))
  }
}
