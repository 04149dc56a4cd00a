/// The glyphs of one kind in a stretch of a row that has one pen.
struct TextRun {
  /// In cells.
  private static let sampleLength: Int = 32

  let key: Census.Key
  let count: Int
  /// From the first such glyph to the end of the stretch.
  private let cells: ArraySlice<ScreenCell>

  var column: Int { cells.startIndex }

  var sample: String {
    var glyphs = cells.prefix(Self.sampleLength).compactMap(\.glyph)
    while glyphs.last == " " { glyphs.removeLast() }
    return String(glyphs)
  }

  static func runs(in cells: [ScreenCell]) -> [TextRun] {
    var runs: [TextRun] = []
    var start = 0
    while start < cells.count {
      let pen = cells[start].pen
      let end = (start..<cells.count).first { cells[$0].pen != pen } ?? cells.count
      for kind in GlyphKind.allCases {
        guard let first = (start..<end).first(where: { cells[$0].kind == kind }) else { continue }
        let count = (first..<end).count { cells[$0].kind == kind }
        runs.append(
          TextRun(key: Census.Key(pen: pen, kind: kind), count: count, cells: cells[first..<end]))
      }
      start = end
    }
    return runs
  }
}
