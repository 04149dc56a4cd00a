/// The colours and attributes that a program has asked for.
package struct ANSIStyle: Hashable, Sendable, BitwiseCopyable {
  package enum Color: Hashable, Sendable, BitwiseCopyable {
    /// An entry of the 256-colour palette. The first 16 are the named colours.
    case indexed(UInt8)
    case rgb(UInt8, UInt8, UInt8)
  }

  package struct Attributes: OptionSet, Hashable, Sendable, BitwiseCopyable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) {
      self.rawValue = rawValue
    }

    package static var bold: Attributes { Attributes(rawValue: 1 << 0) }
    package static var dim: Attributes { Attributes(rawValue: 1 << 1) }
    package static var italic: Attributes { Attributes(rawValue: 1 << 2) }
    package static var underline: Attributes { Attributes(rawValue: 1 << 3) }
    package static var reverse: Attributes { Attributes(rawValue: 1 << 4) }
    package static var strikethrough: Attributes { Attributes(rawValue: 1 << 5) }
  }

  package var foreground: Color?
  package var background: Color?
  package var attributes: Attributes

  package init(foreground: Color? = nil, background: Color? = nil, attributes: Attributes = []) {
    self.foreground = foreground
    self.background = background
    self.attributes = attributes
  }
}

extension ANSIStyle {
  private typealias Parameters = ArraySlice<EscapeScanner.Parameter>

  /// Applies Select Graphic Rendition (ECMA-48, 8.3.117). Blinking and concealing are ignored, so
  /// that no words can be hidden.
  mutating func apply(_ parameters: [EscapeScanner.Parameter]) {
    var rest = parameters[...]
    while let code = rest.popFirst()?.value {
      let details = rest.prefix(while: \.followsColon)
      rest = rest.dropFirst(details.count)
      switch code {
      case 0: self = ANSIStyle()
      case 1: attributes.insert(.bold)
      case 2: attributes.insert(.dim)
      case 3: attributes.insert(.italic)
      case 4 where details.first?.value == 0, 24: attributes.remove(.underline)
      case 4, 21: attributes.insert(.underline)
      case 7: attributes.insert(.reverse)
      case 9: attributes.insert(.strikethrough)
      case 22: attributes.subtract([.bold, .dim])
      case 23: attributes.remove(.italic)
      case 27: attributes.remove(.reverse)
      case 29: attributes.remove(.strikethrough)
      case 30...37: foreground = .indexed(UInt8(code - 30))
      case 90...97: foreground = .indexed(UInt8(code - 90 + 8))
      case 38: foreground = Self.color(details, orFrom: &rest) ?? foreground
      case 39: foreground = nil
      case 40...47: background = .indexed(UInt8(code - 40))
      case 100...107: background = .indexed(UInt8(code - 100 + 8))
      case 48: background = Self.color(details, orFrom: &rest) ?? background
      case 49: background = nil
      // The underline's colour is read only so that its numbers are not taken for codes.
      case 58: _ = Self.color(details, orFrom: &rest)
      default: break
      }
    }
  }

  /// A colour's numbers follow colons (`38:5:208`), or else semicolons (`38;5;208`).
  private static func color(_ details: Parameters, orFrom rest: inout Parameters) -> Color? {
    guard !details.isEmpty else { return color(from: &rest, hasColorSpace: false) }
    var details = details
    // ITU-T T.416 puts a colour space before the channels, and many programs leave it out.
    return color(from: &details, hasColorSpace: details.count > 4)
  }

  private static func color(from numbers: inout Parameters, hasColorSpace: Bool) -> Color? {
    func next() -> UInt8? { numbers.popFirst().flatMap { UInt8(exactly: $0.value) } }
    switch next() {
    case 5:
      return next().map(Color.indexed)
    case 2:
      if hasColorSpace { _ = next() }
      guard case (let red?, let green?, let blue?) = (next(), next(), next()) else { return nil }
      return .rgb(red, green, blue)
    default:
      return nil
    }
  }
}
