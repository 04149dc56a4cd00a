import Tintproof
import TintproofJSON

/// Validates an XML property list before decoding, because the decoder has no depth limit and its
/// errors have no line numbers.
enum XMLPropertyList {
  /// A preset has about a thousand tags.
  private static let tagLimit: Int = 2_000_000
  private static let ignored: [(start: String, end: String)] = [
    ("<!--", "-->"), ("<?", "?>"), ("<![CDATA[", "]]>"),
  ]

  /// The root element in UTF-8, with comments and attributes removed. The declared encoding is
  /// ignored.
  static func checkedBytes(of source: ImportSource) throws(ImportError) -> [UInt8] {
    var rest = source.utf8[...]
    var open: [ConfigText] = []
    var result: [UInt8] = []
    var tagCount = 0
    func syntaxError(_ message: String, at place: ConfigText) -> ImportError {
      ImportError(message, at: source.location(ofText: place.indices), code: .syntax)
    }
    while let start = rest.firstIndex(of: UInt8(ascii: "<")) {
      let text = rest[..<start].withoutSpace
      rest = rest[start...]
      let skipped = ignored.first { rest.begins($0.start) }
      guard let next = rest.after(skipped?.end ?? ">") else { break }
      let tag = rest[..<next.startIndex]
      rest = next
      if let element = open.last {
        guard isValid(text, in: element) else {
          throw syntaxError(
            "\(text.string.quotedForMessage) does not belong in <\(element.string)>", at: text)
        }
        result += text
      }
      guard skipped == nil, !tag.begins("<!") else { continue }
      tagCount += 1
      guard tagCount <= tagLimit else {
        throw .tooMany("tags", limit: tagLimit, at: source.location(ofText: tag.indices))
      }
      let name = tag.dropFirst(tag.begins("</") ? 2 : 1).prefix(20).prefix(while: \.isConfigWord)
      if tag.begins("</") {
        guard open.popLast() == name else { throw syntaxError("this tag closes nothing", at: tag) }
        result += "</\(name.string)>".utf8
      } else if tag.suffix(2).equals("/>") {
        result += "<\(name.string)/>".utf8
      } else {
        open.append(name)
        result += "<\(name.string)>".utf8
      }
      guard open.count <= JSONDocument.depthLimit else {
        throw .tooDeep(at: source.location(ofText: tag.indices))
      }
      if open.isEmpty { return result }
    }
    guard let unclosed = open.last else {
      throw ImportError("\(source.path) is not a property list, or is cut short", code: .syntax)
    }
    throw syntaxError(
      "the file is cut short: this <\(unclosed.string)> is never closed", at: unclosed)
  }

  private static func isValid(_ text: ConfigText, in element: ConfigText) -> Bool {
    switch element.string {
    case "real", "integer": text.isEmpty || Double(text.string) != nil
    case "plist", "dict", "array": text.isEmpty
    default: true
    }
  }
}
