/// The lines of a paragraph that may go on. Link definitions can stand at its start, and its last
/// line can turn out to be the header of a table.
struct OpenParagraph {
  /// The lines, joined by line feeds.
  private(set) var text: [UInt8] = []
  private var lastLineStart: Int = 0
  private var mayBeOnlyDefinitions: Bool = true

  var lastLine: MarkdownScanner { MarkdownScanner(text, at: lastLineStart) }

  /// Adds a line, and returns the definitions that it shows to be complete.
  ///
  /// Taking them out early keeps a long run of definitions from being one open paragraph.
  mutating func add(_ content: MarkdownScanner) -> [LinkDefinition] {
    var complete: [LinkDefinition] = []
    if content.next == "[", mayBeOnlyDefinitions {
      var rest: OpenParagraph = self
      let definitions: [LinkDefinition] = rest.takeDefinitions()
      mayBeOnlyDefinitions = rest.text.isEmpty
      if mayBeOnlyDefinitions {
        complete = definitions
        text = []
      }
    }
    if !text.isEmpty { text.append(UInt8(ascii: "\n")) }
    lastLineStart = text.count
    text += content.rest
    return complete
  }

  /// Leaves the paragraph ready only to be closed.
  mutating func removeLastLine() {
    text.removeLast(text.count - lastLineStart)
  }

  /// Returns the text that it removes.
  mutating func removeAllButLastLine() -> [UInt8] {
    let removed: [UInt8] = Array(text.prefix(lastLineStart).dropLast())
    text.removeFirst(lastLineStart)
    lastLineStart = 0
    return removed
  }

  mutating func takeDefinitions() -> [LinkDefinition] {
    var scanner: MarkdownScanner = MarkdownScanner(text)
    var definitions: [LinkDefinition] = []
    while let definition = scanner.attempt({ $0.takeLinkDefinition() }) {
      definitions.append(definition)
    }
    if !definitions.isEmpty {
      text = Array(scanner.rest)
      lastLineStart = max(lastLineStart - scanner.position, 0)
    }
    return definitions
  }
}
