import Tintproof

/// Validates an XML property list before decoding, because the decoder has no depth limit and its
/// errors have no line numbers.
enum XMLPropertyList {
  /// The root element in UTF-8, with comments and attributes removed. The declared encoding is
  /// ignored.
  static func checkedBytes(of source: ImportSource) throws(ImportError) -> [UInt8] {
    var scanner = XMLScanner(source)
    var result: [UInt8] = []
    while let event = try scanner.next() {
      switch event {
      case .start(let name, let tag):
        let isEmpty = tag.suffix(2).equals("/>")
        result += "<\(name.string)\(isEmpty ? "/" : "")>".utf8
        if isEmpty { _ = try scanner.next() }
      case .end(let name): result += "</\(name.string)>".utf8
      case .text(let text, let element):
        guard isValid(text, in: element) else {
          throw source.syntaxError(
            "\(text.string.quotedForMessage) does not belong in <\(element.string)>", at: text)
        }
        result += text
      case .characterData, .declaration: break
      }
    }
    guard scanner.isComplete else {
      throw ImportError("\(source.path) is not a property list, or is cut short", code: .syntax)
    }
    return result
  }

  private static func isValid(_ text: ConfigText, in element: ConfigText) -> Bool {
    switch element.string {
    case "real", "integer": text.isEmpty || Double(text.string) != nil
    case "plist", "dict", "array": text.isEmpty
    default: true
    }
  }
}
