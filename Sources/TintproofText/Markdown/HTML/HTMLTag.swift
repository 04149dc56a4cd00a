/// An opening or a closing tag.
struct HTMLTag {
  /// In lower case.
  let name: String
  let isClosing: Bool
  private var attributes: [String: String] = [:]

  /// Fails unless `html` is one whole tag.
  init?(_ html: String) {
    var text: MarkdownScanner = MarkdownScanner(Array(html.utf8))
    guard text.takeHTMLTag(), text.isAtEnd else { return nil }
    text.position = 1
    isClosing = text.take("/")
    name = text.takeHTMLName()
    while text.skipSpacing() > 0, case let key = text.takeHTMLName(), !key.isEmpty {
      let value: Range<Int>? = text.attempt { $0.takeAttributeValue() }
      if let value, attributes[key] == nil { attributes[key] = text.decodingEntities(value) }
    }
  }

  /// The value of an attribute, which is empty if it has none.
  subscript(attribute: String) -> String { attributes[attribute] ?? "" }
}

extension MarkdownScanner {
  /// The text in `range` as HTML reads it: entities are decoded, and a run of spacing is one space.
  func decodingEntities(_ range: Range<Int>) -> String {
    var text: MarkdownScanner = MarkdownScanner(Array(bytes[range]))
    var decoded: [UInt8] = []
    while !text.isAtEnd {
      if text.skipSpacing() > 0 {
        decoded.append(UInt8(ascii: " "))
      } else if let characters = text.attempt({ $0.takeEntity() }) {
        decoded += characters.utf8
      } else {
        decoded.append(text.bytes[text.position])
        text.position += 1
      }
    }
    return String(decoding: decoded, as: UTF8.self)
  }

  fileprivate mutating func takeHTMLName() -> String {
    let start: Int = position
    skip { $0.isAlphaOrDecimal || $0.isOne(of: "_.:-") }
    return string(start..<position).lowercased()
  }

  fileprivate mutating func takeAttributeValue() -> Range<Int>? {
    skipSpacing()
    guard take("=") else { return nil }
    skipSpacing()
    let quote: Unicode.Scalar = next
    let isQuoted: Bool = take("\"") || take("'")
    let start: Int = position
    skip { isQuoted ? $0 != quote : !$0.isSpacing && $0 != ">" }
    defer { if isQuoted { position += 1 } }
    return start..<position
  }
}
