import TintproofViews

extension Character {
  /// What becomes of a scalar that is written straight after a character.
  enum Joining {
    /// It starts a character of its own.
    case separate
    /// The cluster is full, and the scalar has no width.
    case dropped
    /// It is a mark that leaves the width as it was.
    case marked(Character)
    /// The cluster may have become wider.
    case reshaped(Character)
  }

  /// In bytes. The longest emoji sequence has 35.
  private static let clusterLimit: Int = 64

  /// Unicode's rules for the end of a cluster are slow, so the common cases are decided first.
  func joining(_ scalar: Unicode.Scalar) -> Joining {
    switch scalar.value {
    // Box drawing, blocks, Braille and Chinese characters.
    case 0x2500...0x259f, 0x2800...0x28ff, 0x4e00...0x9fff: return .separate
    default: break
    }
    let hasWidth = scalar.cellWidth > 0
    var text = String(self)
    guard text.utf8.count + UTF8.width(scalar) <= Self.clusterLimit else {
      return hasWidth ? .separate : .dropped
    }
    text.unicodeScalars.append(scalar)
    // Variation selector 16 makes an emoji wide.
    if !hasWidth, scalar != "\u{fe0f}", scalar.properties.isGraphemeExtend, takesMarks {
      return .marked(Character(text))
    }
    return text.count == 1 ? .reshaped(Character(text)) : .separate
  }

  private var takesMarks: Bool {
    unicodeScalars.first.map { $0.isASCII || $0.properties.isGraphemeBase } ?? false
  }
}
