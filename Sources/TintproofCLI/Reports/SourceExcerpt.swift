import Tintproof

/// The part of a source line that is worth showing, and the cells to underline in it.
struct SourceExcerpt {
  /// In scalars. A minified file is one line of up to a megabyte.
  private static let limit: Int = 100
  private static let leadIn: Int = 30

  let text: String
  let caretOffset: Int
  let caretWidth: Int

  init(_ location: FileLocation) {
    let line = location.sourceLine.unicodeScalars
    let start = max(0, location.column - 1)
    let length = min(location.length, Self.limit - Self.leadIn)
    // In most lines, a byte is a scalar and a cell, and all of them are shown.
    if start + length <= location.sourceLine.utf8.count,
      location.sourceLine.utf8.count <= Self.limit,
      location.sourceLine.isPrintableASCII
    {
      (text, caretOffset, caretWidth) = (location.sourceLine, start, max(1, length))
      return
    }
    let skipped = start + length > Self.limit ? start - Self.leadIn : 0
    let window = Array(line.dropFirst(skipped).prefix(Self.limit + 1))
    let shown = window.prefix(Self.limit)
    let before = (skipped > 0 ? "…" : "") + Self.text(of: shown.prefix(start - skipped))
    let rest = shown.dropFirst(start - skipped)
    text = before + Self.text(of: rest) + (window.count > Self.limit ? "…" : "")
    caretOffset = before.columns
    caretWidth = max(1, Self.text(of: rest.prefix(max(0, length))).columns)
  }

  /// A tab's width is the terminal's choice, so it would move the text away from its carets.
  private static func text(of scalars: ArraySlice<Unicode.Scalar>) -> String {
    scalars.reduce(into: "") { if $1 == "\t" { $0 += "  " } else { $0.unicodeScalars.append($1) } }
  }
}
