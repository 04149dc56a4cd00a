import TintproofText
import TintproofViews

/// A patch, with all that is kept between frames to draw any of its rows at once.
@MainActor
final class DiffDocument {
  /// Layout may try a few widths in each frame, and none of them should wrap the lines again.
  private static let keptLayoutLimit: Int = 4
  /// The most hunks whose colours are kept. It is more than a screen can show.
  private static let keptHunkLimit: Int = 256

  private(set) var patch: Patch = Patch(files: [])
  private(set) var hunks: [MeasuredHunk] = []
  /// The digits of the highest line number.
  private(set) var digits: Int = 0
  /// The signs before each line. Only a merge has more than one.
  private(set) var signs: Int = 1
  /// The layout that was drawn last, since the patch changed.
  private(set) var layout: DiffLayout?

  private var hasOtherFiles: Bool = false
  private var layouts: [DiffLayout] = []
  private var styledHunks: [Int: StyledHunk] = [:]
  /// By the index of the file.
  private var syntaxStates: [Int: (old: SyntaxStates?, new: SyntaxStates?)] = [:]

  /// Takes this frame's patch. Passing the same one again costs nothing, since Swift compares the
  /// storage of two arrays before their elements.
  func show(_ new: Patch) {
    defer { patch = new }
    guard new != patch else { return }
    // A new document may be for a view that has come back into sight, and was scrolled before.
    hasOtherFiles = patch != Patch(files: []) && new.files.map(\.path) != patch.files.map(\.path)
    hunks = new.files.enumerated().flatMap { index, file in
      file.hunks.map { MeasuredHunk($0, file: index) }
    }
    let end = hunks.map { max($0.hunk.oldLines.upperBound, $0.hunk.newLines.upperBound) }.max()
    digits = max(String((end ?? 1) - 1).count, 2)
    signs = hunks.reduce(1) { max($0, $1.lines.first?.mergeSigns.count ?? 0) }
    layout = nil
    layouts = []
    styledHunks = [:]
    syntaxStates = [:]
  }

  func layout(style: DiffStyle, width: Int) -> DiffLayout {
    // Without wrapping, every width has the same rows.
    let width = style.wraps ? width : 0
    if let known = layouts.last(where: { $0.style == style && $0.width == width }) { return known }
    let outline =
      layouts.last { $0.style.isSideBySide == style.isSideBySide }?.outline
      ?? DiffOutline(patch, hunks: hunks, isSideBySide: style.isSideBySide)
    let made = DiffLayout(outline, hunks: hunks, style: style, width: width)
    layouts = layouts.suffix(Self.keptLayoutLimit - 1) + [made]
    return made
  }

  /// Records that `new` is being drawn, and returns the row that should now be at the top: the
  /// first for other files, and the same line as before after a resize.
  func willDraw(_ new: DiffLayout, top: Int) -> Int {
    defer {
      layout = new
      hasOtherFiles = false
    }
    if hasOtherFiles || top <= 0 { return 0 }
    guard let layout, layout.style != new.style || layout.width != new.width else { return top }
    return new.row(matching: top, in: layout)
  }

  func styledHunk(_ index: Int, in environment: EnvironmentValues) -> StyledHunk {
    // Where backgrounds are not painted, an underline marks the changed words.
    let underlines = !environment.paintsSurfaces
    if let known = styledHunks[index], known.underlinesWords == underlines { return known }
    if styledHunks.count >= Self.keptHunkLimit { styledHunks = [:] }
    let file = patch.files[hunks[index].file]
    let new = environment.highlighter(forFile: file.path)
    let old = file.oldPath == file.path ? new : environment.highlighter(forFile: file.oldPath)
    let states =
      syntaxStates[hunks[index].file] ?? (
        old: SyntaxStates(of: file.oldText, highlighter: old ?? new),
        new: SyntaxStates(of: file.newText, highlighter: new)
      )
    syntaxStates[hunks[index].file] = states
    let styled = StyledHunk(
      hunks[index], old: old ?? new, new: new, states: states, underlinesWords: underlines)
    styledHunks[index] = styled
    return styled
  }
}
