/// Where a knob stands: a value for the live component, and Swift for the code sample.
public struct KnobSetting<Value> {
  let name: String
  /// The value.
  public let value: Value
  /// The value in Swift, such as `"Deploy"` or `.large`.
  public let literal: String
  var isDefault: Bool = false

  /// The setting as an argument, such as `size: .large`, or `nil` at the default.
  public var argument: String? { isDefault ? nil : "\(name): \(literal)" }

  /// The setting as a modifier, such as `.size(.large)` or `.striped()`, or `nil` at the default.
  public var modifier: String? {
    isDefault ? nil : ".\(name)(\(literal == "true" ? "" : literal))"
  }
}

extension String {
  /// The text as a Swift string literal, with all that is invisible spelled out.
  var swiftLiteral: String {
    let escaped = unicodeScalars.map { scalar -> String in
      switch (scalar, scalar.properties.generalCategory) {
      case ("\"", _), ("\\", _): "\\\(scalar)"
      case ("\t", _): "\\t"
      case (_, .control), (_, .format), (_, .lineSeparator), (_, .paragraphSeparator):
        "\\u{\(String(scalar.value, radix: 16))}"
      default: String(scalar)
      }
    }
    return "\"\(escaped.joined())\""
  }
}
