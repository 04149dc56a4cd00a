extension Character {
  /// The blocks of Chinese, Japanese and Korean, and of full-width forms.
  private static let wideBlocks: [ClosedRange<UInt32>] = [
    0x1100...0x115F, 0x2E80...0x303E, 0x3041...0xA4CF, 0xA960...0xA97F, 0xAC00...0xD7A3,
    0xF900...0xFAFF, 0xFE10...0xFE19, 0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6,
    0x1_6FE0...0x1_B2FF, 0x1_F200...0x1_F2FF, 0x2_0000...0x3_FFFF,
  ]

  /// Whether a program expects it to take two cells. This only decides what a later character
  /// overwrites. Drawing uses the exact table of widths, which belongs to the views.
  var isWide: Bool {
    guard let base = unicodeScalars.first, !isASCII else { return false }
    return base.properties.isEmojiPresentation
      || base.properties.isEmoji && unicodeScalars.contains("\u{FE0F}")
      || Self.wideBlocks.contains { $0.contains(base.value) }
  }
}
