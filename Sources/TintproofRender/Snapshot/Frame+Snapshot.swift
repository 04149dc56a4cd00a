import TintproofViews

extension Frame {
  /// The screen in a form to keep under version control, where a diff shows a wrong style as
  /// well as a wrong glyph.
  ///
  /// The rows come first, then the same rows with a tag for each cell, then what the tags mean.
  /// Tags name roles, not colours, so a change to a theme's colours changes only its swatches.
  ///
  /// ```text
  /// |Total  due|
  ///
  /// |ttttt..mmm|
  ///
  /// . on background
  /// t text on background
  /// m textMuted on background
  /// ```
  public var snapshot: String {
    let inked = styles.map { StyleName($0, isBlank: false) }
    let blank = styles.map { StyleName($0, isBlank: true) }
    let names = (0..<size.height).map { y in
      row(y).map { $0.glyph == .space ? blank[Int($0.style)] : inked[Int($0.style)] }
    }
    let legend = Legend(rows: names)
    let tagged = names.map { String($0.compactMap { legend.tags[$0] }) }
    return [lines.map { "|\($0)|\n" }, tagged.map { "|\($0)|\n" }, legend.lines]
      .map { $0.joined() }.joined(separator: "\n")
  }
}
