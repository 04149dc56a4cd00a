/// An opaque sRGB colour with eight bits a channel, which is all that a terminal can draw.
///
/// ```swift
/// let orange: Color = "#D9480F"
/// print(orange, ContrastRatio(orange.contrast(with: .white)))  // #d9480f 4.29:1
/// ```
public struct Color: Sendable, Hashable, BitwiseCopyable {
  /// The red channel.
  public var red: UInt8
  /// The green channel.
  public var green: UInt8
  /// The blue channel.
  public var blue: UInt8

  /// Creates a colour from its channels.
  @inlinable public init(red: UInt8, green: UInt8, blue: UInt8) {
    self.red = red
    self.green = green
    self.blue = blue
  }

  /// Creates a colour from `0xRRGGBB`. Higher bits are ignored.
  @inlinable public init(rgb: UInt32) {
    self.init(
      red: UInt8(truncatingIfNeeded: rgb >> 16), green: UInt8(truncatingIfNeeded: rgb >> 8),
      blue: UInt8(truncatingIfNeeded: rgb))
  }

  /// The colour as `0xRRGGBB`.
  @inlinable public var rgb: UInt32 { UInt32(red) << 16 | UInt32(green) << 8 | UInt32(blue) }

  /// Pure black.
  public static let black: Color = Color(red: 0, green: 0, blue: 0)
  /// Pure white.
  public static let white: Color = Color(red: 255, green: 255, blue: 255)
}

extension Color: CustomStringConvertible {
  /// The colour as `#rrggbb`.
  public var description: String {
    // A report may print tens of thousands, and `String(_:radix:)` takes several times as long.
    String(unsafeUninitializedCapacity: 7) { text in
      text[0] = UInt8(ascii: "#")
      for place in 1...6 {
        let digit = UInt8(rgb >> (24 - 4 * place) & 0xf)
        text[place] = digit < 10 ? UInt8(ascii: "0") + digit : UInt8(ascii: "a") + digit - 10
      }
      return 7
    }
  }
}

extension Color: ExpressibleByStringLiteral {
  /// Reads CSS colour text, blending any alpha over `backdrop`.
  ///
  /// The text is any absolute CSS Color 4 value, or six hex digits without `#`. A colour outside
  /// sRGB is mapped into it as CSS does.
  public init(css: String, over backdrop: Color = .white) throws(ColorSyntaxError) {
    self = try CSSColor(parsing: css).blended(over: backdrop)
  }

  /// Reads a CSS colour in source code. A literal that is not a colour is a programming error and
  /// stops the program; use ``init(css:over:)`` for text from outside.
  public init(stringLiteral literal: StaticString) {
    do {
      try self.init(css: literal.description)
    } catch {
      preconditionFailure("\"\(literal)\" is not a colour: \(error)")
    }
  }
}
