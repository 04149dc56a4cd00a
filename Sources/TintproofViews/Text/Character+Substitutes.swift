extension Character {
  /// The glyph that faces the other way, for a mirrored layout.
  var mirrored: Character { Self.mirrorImages[self] ?? self }

  /// The nearest ASCII character, for a terminal that shows nothing else.
  var asciiFallback: Character {
    if isASCII { return self }
    if let known = Self.asciiStandIns[self] { return known }
    switch unicodeScalars.first?.value ?? 0 {
    case 0x2500...0x257f: return "+"
    case 0x2580...0x259f: return "#"
    case 0x2800...0x28ff: return "*"
    default: return unicodeScalars.first.flatMap { $0.isASCII ? Character($0) : nil } ?? "?"
    }
  }

  private static let mirrorImages: [Character: Character] = {
    let left = "([<{‹«←◂◃◀◖▌▏▎╭╰┌└┏┗╔╚├╴╸▗▝❮\u{e0b6}"
    let right = ")]>}›»→▸▹▶◗▐▕▕╮╯┐┘┓┛╗╝┤╶╺▖▘❯\u{e0b4}"
    return Dictionary(Array(zip(left, right)) + zip(right, left)) { first, _ in first }
  }()

  private static let asciiStandIns: [Character: Character] = {
    let groups: [(Character, String)] = [
      ("-", "─╌╴╶–—−"), ("=", "━╸╺▰"), ("|", "│╎▏▎▕"), ("#", "┃║═■"), ("[", "▐"), ("]", "▌"),
      ("(", "◖"), (")", "◗"), (">", "›»→▸▹▶❯≥"), ("<", "‹«←◂◃◀❮≤"), ("^", "↑▴▲"), ("v", "↓▾▼✓"),
      ("*", "•●◆★◉"), ("o", "○◇"), (".", "·░▱"), (":", "▒"), ("~", "…"), ("x", "×✗✕"),
      ("_", "▁"), ("'", "‘’"), ("\"", "“”"), (" ", "▄▀▗▖▝▘▔\u{a0}"),
    ]
    return Dictionary(groups.flatMap { ascii, glyphs in glyphs.map { ($0, ascii) } }) { first, _ in
      first
    }
  }()
}
