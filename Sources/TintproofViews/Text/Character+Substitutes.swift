extension Character {
  /// The scalar of a box-drawing or block character, all of which are one cell wide.
  var drawingScalar: Unicode.Scalar? {
    // An iterator, because `first` also validates an index, and this runs for every mark.
    var scalars = unicodeScalars.makeIterator()
    guard utf8.count == 3, let scalar = scalars.next() else { return nil }
    return (0x2500...0x259f).contains(scalar.value) ? scalar : nil
  }

  /// The character itself, or a visible symbol for a control character.
  var printable: Character {
    switch unicodeScalars.first?.value ?? 0 {
    case 0x09: " "
    // Unicode's Control Pictures are in the order of the C0 controls.
    case let code where code < 0x20: Character(Unicode.Scalar(0x2400 + code) ?? "?")
    case 0x7f: "␡"
    case 0x80...0x9f, 0x2028, 0x2029: "\u{fffd}"
    default: self
    }
  }

  /// The glyph that faces the other way, for a mirrored layout.
  var mirrored: Character { Self.mirrorImages[self] ?? self }

  /// The nearest ASCII character, for a terminal that shows nothing else.
  var asciiFallback: Character {
    if isASCII { return self }
    if let known = Self.asciiFallbacks[self] { return known }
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

  private static let asciiFallbacks: [Character: Character] = {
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
