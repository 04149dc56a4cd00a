import Tintproof
import TintproofJSON

/// Splits XML into tags and text, up to the end of the root element, and checks that the tags nest.
/// It reads nothing but the file, and ignores the encoding that the file declares.
struct XMLScanner {
  enum Event {
    /// An element's name, and its whole tag. An empty element also gets an ``end(name:)``.
    case start(name: ConfigText, tag: ConfigText)
    case end(name: ConfigText)
    /// Text without the white space around it. Its entities are not expanded.
    case text(ConfigText, element: ConfigText)
    /// The content of a CDATA section.
    case characterData(ConfigText)
    /// What follows `<!` in a declaration, such as `ENTITY name "value"`.
    case declaration(ConfigText)
  }

  private static let tagLimit: Int = 2_000_000

  /// Whether the root element has been closed.
  private(set) var isComplete: Bool = false
  private let source: ImportSource
  private var rest: ConfigText
  private var open: [ConfigText] = []
  private var isInEmptyElement: Bool = false
  private var tagCount: Int = 0

  /// The number of open elements, including one that has just started.
  var depth: Int { open.count }

  init(_ source: ImportSource) {
    self.source = source
    rest = source.utf8[...]
  }

  /// The next event, or `nil` after the root element, or if there is none.
  mutating func next() throws(ImportError) -> Event? {
    if isInEmptyElement { return close() }
    while !isComplete, let start = rest.firstIndex(of: UInt8(ascii: "<")) {
      let text = rest[..<start].withoutSpace
      rest = rest[start...]
      if !text.isEmpty, let element = open.last { return .text(text, element: element) }
      guard let markup = takeMarkup() else { break }
      if markup.begins("<![CDATA[") { return .characterData(markup.dropFirst(9).dropLast(3)) }
      if markup.begins("<!--") || markup.begins("<?") { continue }
      if markup.begins("<!") { return .declaration(markup.dropFirst(2).dropLast()) }
      return try event(forTag: markup)
    }
    guard let unclosed = open.last else { return nil }
    throw source.syntaxError(
      "the file is cut short: this <\(unclosed.prefix(40).string)> is never closed", at: unclosed)
  }

  /// Removes the tag, comment or declaration that comes next. It is `nil` if that has no end.
  private mutating func takeMarkup() -> ConfigText? {
    let after: ConfigText? =
      if rest.begins("<!--") {
        rest.after("-->")
      } else if rest.begins("<?") {
        rest.after("?>")
      } else if rest.begins("<![CDATA[") {
        rest.after("]]>")
      } else {
        afterTag
      }
    guard let after else { return nil }
    defer { rest = after }
    return rest[..<after.startIndex]
  }

  /// A `>` in quotes does not end a tag. A DOCTYPE ends at `[`, where its declarations begin.
  private var afterTag: ConfigText? {
    let isDoctype = rest.begins("<!DOCTYPE")
    var quote: UInt8?
    for index in rest.indices {
      let byte = rest[index]
      if quote != nil {
        if byte == quote { quote = nil }
      } else if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") {
        quote = byte
      } else if byte == UInt8(ascii: ">") || (isDoctype && byte == UInt8(ascii: "[")) {
        return rest[(index + 1)...]
      }
    }
    return nil
  }

  private mutating func event(forTag tag: ConfigText) throws(ImportError) -> Event {
    tagCount += 1
    guard tagCount <= Self.tagLimit else {
      throw .tooMany("tags", limit: Self.tagLimit, at: source.location(ofText: tag.indices))
    }
    let isEnd = tag.begins("</")
    let name = tag.dropFirst(isEnd ? 2 : 1).prefix { $0.isConfigWord || "-:.".utf8.contains($0) }
    if isEnd {
      guard open.last == name, let end = close() else {
        throw source.syntaxError("this tag closes nothing", at: tag)
      }
      return end
    }
    open.append(name)
    guard open.count <= JSONDocument.depthLimit else {
      throw .tooDeep(at: source.location(ofText: tag.indices))
    }
    isInEmptyElement = tag.suffix(2).equals("/>")
    return .start(name: name, tag: tag)
  }

  private mutating func close() -> Event? {
    isInEmptyElement = false
    isComplete = open.count == 1
    return open.popLast().map(Event.end)
  }
}

extension ConfigText {
  /// The value of one of this XML tag's attributes. Its entities are not expanded.
  func attribute(_ name: String) -> ConfigText? {
    var rest = wordAndRest.rest
    while let equals = rest.firstIndex(of: UInt8(ascii: "=")),
      let value = rest[(equals + 1)...].firstQuoted
    {
      if rest[..<equals].withoutSpace.equals(name) { return value }
      rest = rest[(value.endIndex + 1)...]
    }
    return nil
  }

  /// The text between the quotes that this starts with, after any white space.
  var firstQuoted: ConfigText? {
    let text = drop(while: \.isConfigSpace)
    guard let quote = text.first, "\"'".utf8.contains(quote) else { return nil }
    return text.dropFirst().firstIndex(of: quote).map { text[(text.startIndex + 1)..<$0] }
  }
}

extension ImportSource {
  func syntaxError(_ message: String, at place: ConfigText) -> ImportError {
    ImportError(message, at: location(ofText: place.indices), code: .syntax)
  }
}
