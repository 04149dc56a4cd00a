import Tintproof

extension TypeStyle {
  /// The style's weight, slant and underline.
  public var attributes: TextAttributes {
    var attributes: TextAttributes = bold ? .bold : []
    if italic { attributes.insert(.italic) }
    if underline { attributes.insert(.underline) }
    return attributes
  }

  /// `text` in the style's case and tracking.
  public func apply(to text: String) -> String {
    let cased =
      switch letterCase.key {
      case .none: text
      case .upper: text.uppercased()
      case .lower: text.lowercased()
      }
    // Spaces would break the joins and conjuncts of scripts that have no case.
    guard tracking > 0, !cased.contains(where: { $0.isLetter && !$0.isCased }) else { return cased }
    return cased.map(String.init).joined(separator: "\u{a0}")
  }
}
