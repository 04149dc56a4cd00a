import Tintproof

/// People's text as parts of Swift source.
enum SwiftSpelling {
  /// Keywords, and the members of `Theme` that a new one would hide.
  private static let taken: Set<Substring> = Set(
    """
    any as associatedtype await break case catch class continue default defer deinit do else enum \
    extension fallthrough false fileprivate for func guard if import in init inout internal is let \
    nil operator precedencegroup private protocol public repeat rethrows return self static struct \
    subscript super switch throw throws true try typealias var where while \
    builtIn standard forest sunset midnight highContrast terminal
    """.split(separator: " "))

  /// `acme-dark` as `acmeDark`.
  static func memberName(for id: String) -> String {
    let words = id.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
    let capitalized = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    let name = capitalized.prefix(1).lowercased() + capitalized.dropFirst()
    return name.first?.isLetter == true && !taken.contains(name[...])
      ? name : "exported" + capitalized
  }

  static func literal(_ text: String) -> String {
    let body = text.unicodeScalars.map { scalar in
      let isPlain = scalar != "\"" && scalar != "\\"
      let isVisible = String(scalar).withVisibleControls == String(scalar)
      return isPlain && isVisible ? String(scalar) : scalar.escaped(asASCII: true)
    }
    return "\"\(body.joined())\""
  }
}
