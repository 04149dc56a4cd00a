import Tintproof
import TintproofText
import TintproofViews

/// Gives the lines of a hunk their syntax colours and word marks, as they are asked for.
///
/// The old and the new side are highlighted apart, so that a removed `/*` does not colour the lines
/// that replace it. A unified diff lacks the lines above its hunks, so there a side starts from a guess.
@MainActor
final class StyledHunk {
  /// A line that is ready to draw.
  struct Line {
    let styled: StyledLine<RoleStyle>
    let width: Int
    let rows: [LineRow]
  }

  /// The most lines that are kept ready. It is more than a screen can show.
  private static let keptLineLimit: Int = 1024

  let underlinesWords: Bool
  private let hunk: MeasuredHunk
  private var old: Side
  private var new: Side
  /// The partner of each changed line in the batches that have been paired, or else the line itself.
  private var partners: [Int: Int] = [:]
  /// The changed words of lines whose partners were styled first.
  private var pendingWords: [Int: [Range<Int>]] = [:]

  private struct Side {
    var highlights: HighlightCache
    var ready: [Int: Line] = [:]
  }

  init(
    _ hunk: MeasuredHunk, old: (any Highlighter)?, new: (any Highlighter)?,
    states: (old: SyntaxStates?, new: SyntaxStates?), underlinesWords: Bool
  ) {
    self.hunk = hunk
    func side(
      _ highlighter: (any Highlighter)?, states: SyntaxStates?, indexes: [Int], numbers: Range<Int>
    ) -> Side {
      guard numbers.lowerBound > 1, let language = highlighter as? CodeLanguage else {
        return Side(highlights: HighlightCache(highlighter))
      }
      let state =
        states?.state(beforeLine: numbers.lowerBound)
        ?? language.state(before: indexes.lazy.map { hunk.lines[$0].text[...] })
      return Side(highlights: HighlightCache(Resumed(language: language, initialState: state)))
    }
    self.old = side(old, states: states.old, indexes: hunk.oldSide, numbers: hunk.hunk.oldLines)
    self.new = side(new, states: states.new, indexes: hunk.newSide, numbers: hunk.hunk.newLines)
    self.underlinesWords = underlinesWords
  }

  /// The line at `index`, wrapped at `width`.
  func line(at index: Int, isOld: Bool, width: Int) -> Line {
    isOld
      ? line(at: index, of: &old, indexes: hunk.oldSide, width: width)
      : line(at: index, of: &new, indexes: hunk.newSide, width: width)
  }

  /// Corrects colours that were guessed after a long jump. Call it once a frame, after drawing.
  func catchUp(in context: ViewContext) {
    if old.highlights.catchUp(with: texts(at: hunk.oldSide), in: context) { old.ready = [:] }
    if new.highlights.catchUp(with: texts(at: hunk.newSide), in: context) { new.ready = [:] }
  }

  private func line(at index: Int, of side: inout Side, indexes: [Int], width: Int) -> Line {
    if let known = side.ready[index], known.width == width { return known }
    if side.ready.count >= Self.keptLineLimit { side.ready = [:] }
    let text = MeasuredLine(hunk.text(ofLine: index))
    let position = indexes.partitionPoint { $0 >= index }
    var styled = StyledLine(
      text, syntax: side.highlights.spans(ofLine: position, in: texts(at: indexes)))
    let kind = hunk.lines[index].kind
    if kind != .context {
      styled.restyle(changedWords(inLine: index)) { style in
        style.ground = .surface(kind == .added ? .diffAddedStrong : .diffRemovedStrong)
        if underlinesWords { style.attributes.insert(.underline) }
      }
    }
    let line = Line(
      styled: styled, width: width, rows: LineWrapping.code.rows(of: text, width: width))
    side.ready[index] = line
    return line
  }

  private func texts(at indexes: [Int]) -> some RandomAccessCollection<Substring> {
    indexes.lazy.map { [lines = hunk.lines] in lines[$0].text[...] }
  }

  private func changedWords(inLine index: Int) -> [Range<Int>] {
    if let known = pendingWords.removeValue(forKey: index) { return known }
    let partner = partner(ofLine: index)
    guard partner != index else { return [] }
    let words = ChangedWords(
      old: hunk.text(ofLine: min(index, partner)), new: hunk.text(ofLine: max(index, partner)))
    pendingWords[partner] = index < partner ? words.new : words.old
    return index < partner ? words.old : words.new
  }

  private func partner(ofLine index: Int) -> Int {
    if let known = partners[index] { return known }
    let batch = hunk.batch(holding: index)
    if batch.removed.isEmpty || batch.added.isEmpty { return index }
    for line in [batch.removed, batch.added].joined() { partners[line] = line }
    for pair in hunk.pairs(in: batch) {
      partners[pair.removed] = pair.added
      partners[pair.added] = pair.removed
    }
    return partners[index] ?? index
  }
}

/// A language that starts in the middle of a file.
private struct Resumed: Highlighter {
  let language: CodeLanguage
  let initialState: CodeLanguage.State

  func spans(in line: Substring, state: inout CodeLanguage.State) -> [SyntaxSpan] {
    language.spans(in: line, state: &state)
  }
}
