import TintproofText
import TintproofViews

/// A text of code, with all that is kept between frames to draw any of its rows at once.
@MainActor
final class HighlightedText {
  /// A line that is ready to draw.
  struct Line {
    let styled: StyledLine<RoleStyle>
    let rows: [LineRow]
  }

  /// The most lines that are kept ready. It is more than a screen can show.
  private static let keptLineLimit: Int = 1024
  /// Layout may try a few widths in each frame, and none of them should wrap the text again.
  private static let keptWidthLimit: Int = 4

  private(set) var lines: SourceLines
  private var highlighter: (any Highlighter)?
  private var highlights: HighlightCache = HighlightCache(nil)
  private var indexes: [(width: Int, rows: RowIndex)] = []
  private var ready: [Int: Line] = [:]
  private var readyWidth: Int = .max

  init(tabWidth: Int = MeasuredLine.codeTabWidth) {
    lines = SourceLines(tabWidth: tabWidth)
  }

  /// Takes this frame's text and highlighter, and keeps the work on the lines before any change.
  /// Returns the first line that changed.
  @discardableResult
  func update(_ text: String, highlighter: (any Highlighter)?) -> Int? {
    if !Self.isSame(highlighter, self.highlighter) {
      self.highlighter = highlighter
      highlights = HighlightCache(highlighter)
      ready = [:]
    }
    guard let changed = lines.replace(with: text) else { return nil }
    highlights.invalidate(from: changed)
    ready = ready.filter { $0.key < changed }
    for slot in indexes.indices { indexes[slot].rows.removeLines(from: changed) }
    return changed
  }

  /// The rows of the lines when they wrap at `width`. Pass `.max` for no wrapping.
  func rowIndex(width: Int) -> RowIndex {
    let width = wrappingWidth(width)
    let known = indexes.firstIndex { $0.width == width }
    var index = known.map { indexes.remove(at: $0).rows } ?? RowIndex()
    for line in index.lineCount..<lines.count {
      let fits = lines.width(ofLine: line) <= width
      index.append(rows: fits ? 1 : LineWrapping.code.rows(of: measured(line), width: width).count)
    }
    indexes = indexes.suffix(Self.keptWidthLimit - 1) + [(width, index)]
    return index
  }

  /// The line at `index`, wrapped at `width`.
  func line(at index: Int, width: Int) -> Line {
    let width = wrappingWidth(width)
    if width != readyWidth || ready.count >= Self.keptLineLimit {
      ready = [:]
      readyWidth = width
    }
    if let known = ready[index] { return known }
    let text = measured(index)
    let line = Line(
      styled: StyledLine(text, syntax: highlights.spans(ofLine: index, in: lines)),
      rows: LineWrapping.code.rows(of: text, width: width))
    ready[index] = line
    return line
  }

  /// Corrects colours that were guessed after a long jump. Call it once a frame, after drawing.
  func catchUp(in context: ViewContext) {
    if highlights.catchUp(with: lines, in: context) { ready = [:] }
  }

  private func measured(_ line: Int) -> MeasuredLine {
    MeasuredLine(lines[line], tabWidth: lines.tabWidth)
  }

  /// All the widths at which nothing wraps share one layout.
  private func wrappingWidth(_ width: Int) -> Int {
    width >= lines.width || width <= 0 ? .max : width
  }

  /// Two highlighters of one type that is not `Equatable` count as the same.
  private static func isSame(_ first: (any Highlighter)?, _ second: (any Highlighter)?) -> Bool {
    guard let first, let second else { return first == nil && second == nil }
    guard let equatable = first as? any Equatable else {
      return type(of: first) == type(of: second)
    }
    return equatable.equals(second)
  }
}

extension Equatable {
  fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }
}
