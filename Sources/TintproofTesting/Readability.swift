import Tintproof
import TintproofViews

extension Frame {
  /// Measures the colours of every drawn cell.
  ///
  /// Letters and digits need the level's ratio, and lines and marks the ratio of their role.
  /// Disabled text and decoration are exempt. Where the palette is the terminal's, text must be in
  /// its default colours.
  ///
  /// - Throws: A failure that names each kind of cell that fails, and the first of them.
  public func assertReadable(level: ContrastLevel = .aa) throws(TestFailure) {
    var seen: Set<[UInt32]> = []
    var problems: [String] = []
    for (index, cell) in cells.enumerated() where cell.glyph != .space {
      guard let character = character(of: cell.glyph) else { continue }
      let isText = character.isLetter || character.isNumber
      guard seen.insert([cell.style, isText ? 1 : 0]).inserted,
        let problem = styles[Int(cell.style)].problem(isText: isText, level: level)
      else { continue }
      let place = "row \(index / size.width + 1), column \(index % size.width + 1)"
      problems.append("\"\(character)\" at \(place) \(problem)")
    }
    guard problems.isEmpty else { throw TestFailure(problems.joined(separator: "\n")) }
  }
}

extension TestScreen {
  /// Checks that every cell is readable at the level of the current theme.
  public func assertReadable() throws(TestFailure) {
    try frame.assertReadable(level: store.theme.level)
  }
}

extension CellStyle {
  fileprivate func problem(isText: Bool, level: ContrastLevel) -> String? {
    if pair?.foreground == .textDisabled { return nil }
    if attributes.contains(.dim) { return "is dim, which only disabled text may be" }
    guard let required = isText ? level.textRatio : pair?.requiredRatio(at: level) else {
      return nil
    }
    guard let ink = foreground.known, let ground = background.known else {
      let isDefault = foreground == .terminalDefault && background == .terminalDefault
      return isText && !isDefault ? "is a word in a colour that only the terminal knows" : nil
    }
    let ratio = ink.contrast(with: ground)
    guard ratio < required else { return nil }
    let roles = pair.map { "\($0.foreground) on \($0.background), " } ?? ""
    return "is \(ContrastRatio(ratio)) (\(roles)\(ink) on \(ground)) and needs \(required):1"
  }
}
