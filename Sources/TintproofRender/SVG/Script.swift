/// How a character may be set together with its neighbours in a picture.
enum Script {
  /// Every monospaced font has these, a cell each.
  case latin
  /// Hebrew and Arabic, which can be read only if they are reordered and joined as a whole.
  case rightToLeft
  /// Devanagari to Sinhala, whose letters join.
  case indic
  /// These may come from a fallback font with its own widths, so each is set by itself.
  case other

  init(_ character: Character) {
    let scalars = character.unicodeScalars
    self =
      switch scalars.first?.value ?? 0 {
      case 0x590...0x6ff: .rightToLeft
      case 0x900...0xdff: .indic
      default: scalars.allSatisfy { $0.isASCII || ("À"..."ſ").contains($0) } ? .latin : .other
      }
  }

  /// Whether a run in this script goes on through `character`.
  func takes(_ character: Character) -> Bool {
    // Digits and punctuation move with the sentence that they are in.
    if self == .rightToLeft, character.isASCII { return !character.isLetter }
    return self != .other && self == Script(character)
  }
}
