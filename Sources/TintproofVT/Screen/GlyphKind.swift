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
