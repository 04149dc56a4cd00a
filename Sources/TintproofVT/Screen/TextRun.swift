/// What a glyph is for, which decides the ratio that it needs.
package enum GlyphKind: Hashable, Sendable, CaseIterable {
  /// Letters and digits.
  case text
  /// Punctuation, lines and marks.
  case symbol

  /// Nil for what nobody reads: spaces, the edges of fills, and emoji, which bring their colours.
  init?(_ glyph: Character, pen: Pen) {
    guard !pen.isConcealed, let base = glyph.unicodeScalars.first else { return nil }
    switch base.value {
    case 0x20, 0x2800: return nil
    case 0x30...0x39, 0x41...0x5a, 0x61...0x7a: self = .text
    case ..<0x80, 0x2500...0x257f, 0x2588: self = .symbol
    // Parts of a block, shades, Powerline's caps and sextants.
    case 0x2580...0x259f, 0xe0b0...0xe0bf, 0x1fb00...0x1fb3b: return nil
    default:
      if glyph.isWhitespace || (base.properties.isEmoji && glyph.cellWidth == 2) { return nil }
      self = glyph.isLetter || glyph.isNumber ? .text : .symbol
    }
  }
}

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
