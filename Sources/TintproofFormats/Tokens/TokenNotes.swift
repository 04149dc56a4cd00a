import Tintproof

/// Notes on values that were ignored, or that contradict another.
struct TokenNotes {
  /// How many notes to show about tokens that the theme uses, and how many about the others.
  private static let shownLimit: (used: Int, others: Int) = (40, 8)

  private var texts: [String] = []
  /// For each note, the colours of the tokens that it affects.
  private var colors: [String: Set<CSSColor>] = [:]

  /// Adds a note, unless the other mode or another alias has added it already.
  mutating func add(_ text: String, affecting color: CSSColor? = nil) {
    if colors[text] == nil {
      texts.append(text)
      colors[text] = []
    }
    if let color { colors[text]?.insert(color) }
  }

  /// The notes to show. Those that affect a colour of `theme` come first.
  func lines(for theme: Theme) -> [String] {
    let pages = theme.appearances.map { theme[$0][.background] }
    let inTheme = Set(theme.appearances.flatMap { mode in ColorRole.core.map { theme[mode][$0] } })
    func isUsed(_ text: String) -> Bool {
      colors[text, default: []].contains { color in
        pages.contains { inTheme.contains(color.blended(over: $0)) }
      }
    }
    let shown = Array(
      [
        texts.filter(isUsed).prefix(Self.shownLimit.used),
        texts.filter { !isUsed($0) }.prefix(Self.shownLimit.others),
      ].joined())
    let rest = texts.count - shown.count
    return shown + (rest > 0 ? ["and \(rest) more on values that are ignored or disagree"] : [])
  }
}

extension [String] {
  /// The path joined with dots, as in an alias.
  var dotted: String { joined(separator: ".") }

  /// The path in quotes. Long names are cut first, because every token below one repeats it.
  var quotedPath: String { map { String($0.unicodeScalars.prefix(64)) }.dotted.quotedForMessage }
}
