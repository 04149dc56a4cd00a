import TintproofText

/// The part of a ``MarkdownStream`` between two cuts, or after the last one.
@MainActor
struct MarkdownExcerpt {
  /// Where an excerpt begins. The one before it holds this too, to pass on its highlighter's state.
  @MainActor
  final class Start {
    let path: MarkdownCut.Path
    /// The lines above the cut that the highlighter has yet to read.
    private var code: MarkdownBlock?
    private var highlighter: (any Highlighter)?

    init(after cut: MarkdownCut? = nil) {
      path = cut?.resumption ?? []
      code = cut?.code
    }

    /// Reads the code above the cut. Only a view that is being laid out knows its highlighter.
    func prepare(with lookUp: MarkdownLayout.HighlighterLookUp) {
      guard let code = code.take() else { return }
      highlighter = lookUp(code)?.resumed(after: code.lines)
    }

    /// The highlighter for `code`, if that is the block that the cut went through.
    func highlighter(resuming code: MarkdownBlock) -> (any Highlighter)? {
      code.isFragment ? highlighter : nil
    }
  }

  /// These include some context before the start, and whatever had arrived after the end.
  let blocks: MarkdownLayout.Blocks
  let start: Start
  var end: (path: MarkdownCut.Path, next: Start)?

  /// Which rows to show, in a layout of `blocks`.
  func rows(of layout: MarkdownLayout) -> Range<Int> {
    let top = layout.row(at: start.path)
    return top..<max(end.map { layout.row(at: $0.path) } ?? layout.rows.count, top)
  }
}

/// A highlighter that starts in the middle of a file.
private struct ResumedHighlighter<Base: Highlighter>: Highlighter, Resumable {
  let base: Base
  private(set) var initialState: Base.State

  func spans(in line: Substring, state: inout Base.State) -> [SyntaxSpan] {
    base.spans(in: line, state: &state)
  }

  func advanced(over lines: MarkdownCollection<String>) -> any Highlighter {
    var next = self
    for line in lines where line.utf8.count <= HighlightCache.lineByteLimit {
      _ = spans(in: line[...], state: &next.initialState)
    }
    return next
  }
}

/// Lets a highlighter be resumed many times without being wrapped each time.
private protocol Resumable {
  func advanced(over lines: MarkdownCollection<String>) -> any Highlighter
}

extension Highlighter {
  fileprivate func resumed(after lines: MarkdownCollection<String>) -> any Highlighter {
    let resumable: any Resumable =
      self as? any Resumable ?? ResumedHighlighter(base: self, initialState: initialState)
    return resumable.advanced(over: lines)
  }
}
