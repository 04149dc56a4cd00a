/// One line, from which the block parser takes indentation and the markers of containers.
///
/// Indentation is counted in columns, with a tab stop at every fourth. A marker may use up only a
/// part of a tab.
struct MarkdownLine {
  /// The indentation that makes a line code.
  static let codeIndent: Int = 4

  /// The line, at the first byte after the indentation.
  private(set) var content: MarkdownScanner
  private var contentColumn: Int = 0
  private var position: Int = 0
  private var column: Int = 0
  private var isInsideTab: Bool = false

  init(_ bytes: [UInt8]) {
    content = MarkdownScanner(bytes)
    findContent()
  }

  var indent: Int { contentColumn - column }
  var isIndented: Bool { indent >= Self.codeIndent }
  var isBlank: Bool { content.isAtEnd }

  /// What is left of the line, with its indentation.
  var text: String {
    guard isInsideTab else { return content.string(position..<content.bytes.count) }
    return String(repeating: " ", count: Self.tabWidth(at: column))
      + content.string(position + 1..<content.bytes.count)
  }

  /// Takes up to `columns` of indentation.
  mutating func takeIndent(_ columns: Int) {
    let target: Int = column + min(columns, indent)
    while column < target {
      let next: Int = column + (content[position] == "\t" ? Self.tabWidth(at: column) : 1)
      isInsideTab = next > target
      column = min(next, target)
      if !isInsideTab { position += 1 }
    }
  }

  /// Takes all indentation and then `length` bytes.
  mutating func takeMarker(length: Int) {
    content.position += length
    contentColumn += length
    position = content.position
    column = contentColumn
    isInsideTab = false
    findContent()
  }

  mutating func takeQuoteMarker() -> Bool {
    guard !isIndented, content.next == ">" else { return false }
    takeMarker(length: 1)
    takeIndent(1)
    return true
  }

  /// Takes a list marker, and returns the indentation that the item's later lines need.
  mutating func take(_ marker: ListMarker) -> Int {
    let width: Int = indent + marker.length
    takeMarker(length: marker.length)
    let gap: Int = isBlank || indent > Self.codeIndent ? 1 : indent
    takeIndent(gap)
    return width + gap
  }

  /// Takes `[ ]` or `[x]`, and returns whether it is checked.
  mutating func takeCheckBox() -> Bool? {
    guard !isIndented, content.next == "[", content[content.position + 3].isSpaceOrTab else {
      return nil
    }
    let isChecked: Bool = content.has("[x]", at: content.position)
    guard isChecked || content.has("[ ]", at: content.position) else { return nil }
    takeMarker(length: 3)
    return isChecked
  }

  private mutating func findContent() {
    while content.next.isSpaceOrTab {
      contentColumn += content.next == "\t" ? Self.tabWidth(at: contentColumn) : 1
      content.position += 1
    }
  }

  private static func tabWidth(at column: Int) -> Int { 4 - column % 4 }
}
