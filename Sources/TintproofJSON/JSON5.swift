/// The parts of the JSON5 1.0.0 grammar that JSON lacks.
enum JSON5 {
  /// Whether a key without quotes may start with this character (ECMAScript 5.1 §7.6).
  static func startsIdentifier(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter,
      .letterNumber:
      true
    default: scalar == "$" || scalar == "_"
    }
  }

  static func continuesIdentifier(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.properties.generalCategory {
    case .nonspacingMark, .spacingMark, .decimalNumber, .connectorPunctuation: true
    default: scalar == "\u{200c}" || scalar == "\u{200d}" || startsIdentifier(scalar)
    }
  }

  /// Whether this ends a line comment, or may follow a backslash to continue a string.
  static func endsLine(_ scalar: Unicode.Scalar) -> Bool {
    scalar == "\n" || scalar == "\r" || scalar == "\u{2028}" || scalar == "\u{2029}"
  }

  /// Checks the number grammar of §6. It adds `+`, hexadecimal, `Infinity`, `NaN`, and a decimal
  /// point with digits on one side only.
  static func isNumber(_ word: ArraySlice<UInt8>) -> Bool {
    func unsigned(_ text: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
      text.first.map("+-".utf8.contains) == true ? text.dropFirst() : text
    }
    var rest = unsigned(word)
    if rest.elementsEqual("Infinity".utf8) || rest.elementsEqual("NaN".utf8) { return true }
    if rest.starts(with: "0x".utf8) || rest.starts(with: "0X".utf8) {
      return rest.count > 2 && rest.dropFirst(2).allSatisfy(\.isHexDigit)
    }
    let whole = rest.prefix(while: \.isDigit)
    guard whole.count <= 1 || whole.first != UInt8(ascii: "0") else { return false }
    rest = rest.dropFirst(whole.count)
    let fraction = rest.first == UInt8(ascii: ".") ? rest.dropFirst().prefix(while: \.isDigit) : nil
    guard !whole.isEmpty || fraction?.isEmpty == false else { return false }
    if let fraction { rest = rest.dropFirst(fraction.count + 1) }
    guard let mark = rest.first else { return true }
    let exponent = unsigned(rest.dropFirst())
    return "eE".utf8.contains(mark) && !exponent.isEmpty && exponent.allSatisfy(\.isDigit)
  }
}
