import Tintproof
import TintproofRender
import TintproofViews

/// All that a program has printed, in order: drawn pages and plain lines.
struct Scrollback {
  private(set) var pages: [Frame] = []
  /// The text of the rows, without spaces at their ends.
  private(set) var lines: [String] = []
  /// Plain text that no line break has ended yet, such as a question.
  private(set) var openLine: String = ""

  mutating func append(_ page: Frame) {
    if !openLine.isEmpty { write("\n") }
    pages.append(page)
    lines += page.text.split(separator: "\n", omittingEmptySubsequences: false).dropLast()
      .map(String.init)
  }

  mutating func write(_ text: String) {
    var ended = (openLine + text).split(separator: "\n", omittingEmptySubsequences: false)
    openLine = String(ended.removeLast())
    for line in ended.map(String.init) { append(Frame(plainLine: line), as: line) }
  }

  private mutating func append(_ page: Frame, as line: String) {
    pages.append(page)
    lines.append(String(line.reversed().drop { $0 == " " }.reversed()))
  }
}

extension Frame {
  /// One row in the terminal's own colours.
  init(plainLine line: String) {
    let widths = line.map(\.cellWidth)
    self.init(size: Size(width: widths.reduce(0, +), height: 1))
    var x = 0
    for (character, width) in zip(line, widths) where width > 0 && x + width <= size.width {
      put(glyph(for: character, width: width), style: 0, x: x, y: 0)
      x += width
    }
  }

  /// Puts `pages` one below another. If they are taller than a frame can be, the first rows go.
  init(stacking pages: [Frame], width: Int, depth: ColorDepth, appearance: Appearance) {
    let height = pages.reduce(0) { $0 + $1.size.height }
    let width = pages.reduce(width) { max($0, $1.size.width) }
    self.init(size: Size(width: width, height: height), depth: depth, appearance: appearance)
    var top = size.height - height
    for page in pages {
      if top + page.size.height > 0 { copy(page, toRow: top) }
      top += page.size.height
    }
  }

  private mutating func copy(_ page: Frame, toRow top: Int) {
    let firstStyle = UInt32(styles.count)
    styles += page.styles
    for y in max(-top, 0)..<page.size.height {
      for (x, cell) in page.row(y).enumerated() {
        guard let character = page.character(of: cell.glyph) else { continue }
        let copy = glyph(for: character, width: cell.glyph.isWide ? 2 : 1)
        put(copy, style: firstStyle + cell.style, x: x, y: top + y)
      }
    }
    cursor = page.cursor.map {
      Cursor(position: Point(x: $0.position.x, y: $0.position.y + top), isVisible: $0.isVisible)
    }
  }
}
