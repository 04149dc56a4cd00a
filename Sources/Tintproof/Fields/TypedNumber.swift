extension Double {
  /// Reads a number as people type it: in the digits of any script, with a decimal point or comma.
  /// `1,500` gives `nil`, since it is one and a half to some and fifteen hundred to others.
  public init?(typed text: String) {
    guard let number = TypedNumber(text), !number.isAmbiguous, let value = Double(number.ascii),
      value.isFinite
    else { return nil }
    self = value
  }
}

extension Int {
  /// Reads a whole number as people type it, in the digits of any script.
  public init?(typed text: String) {
    guard let number = TypedNumber(text) else { return nil }
    self.init(number.ascii)
  }
}

/// Digits, signs and separators, spelled as Swift reads them.
struct TypedNumber {
  private(set) var ascii: String = ""
  /// Whether its comma could also be a thousands separator.
  private(set) var isAmbiguous: Bool = false

  init?(_ text: String) {
    let words = text.split(whereSeparator: \.isWhitespace)
    guard words.count == 1 else { return nil }
    for scalar in words[0].unicodeScalars {
      guard let spelling = Self.spelling(of: scalar) else { return nil }
      ascii += spelling
    }
    let parts = ascii.drop { $0 == "-" || $0 == "+" }.split(separator: ".")
    isAmbiguous =
      text.contains(",") && parts.count > 1 && parts[0].count <= 3 && parts[0] != "0"
      && parts[1].count == 3
  }

  private static func spelling(of scalar: Unicode.Scalar) -> String? {
    switch scalar {
    case ".", ",", "\u{66b}": "."  // U+066B is the Arabic decimal separator.
    case "-", "−": "-"
    case "+": "+"
    case _ where scalar.properties.numericType == .decimal:
      Character(scalar).wholeNumberValue?.description
    default: nil
    }
  }
}
