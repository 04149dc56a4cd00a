import Tintproof
import TintproofViews

extension Frame {
  /// The screen in a form to keep under version control, where a diff shows a wrong style as
  /// well as a wrong glyph.
  ///
  /// The rows come first, then the same rows with a tag for each cell, then what the tags mean.
  /// Tags name roles, not colours, so a change to a theme's colours changes only its swatches.
  ///
  /// ```text
  /// |Total  due|
  ///
  /// |ttttt..mmm|
  ///
  /// . on background
  /// t text on background
  /// m textMuted on background
  /// ```
  public var snapshot: String {
    let withGlyph = styles.map { StyleName($0, isBlank: false) }
    let blank = styles.map { StyleName($0, isBlank: true) }
    let names = (0..<size.height).map { y in
      row(y).map { $0.glyph == .space ? blank[Int($0.style)] : withGlyph[Int($0.style)] }
    }
    let legend = Legend(rows: names)
    let tagged = names.map { String($0.compactMap { legend.tags[$0] }) }
    return [lines.map { "|\($0)|\n" }, tagged.map { "|\($0)|\n" }, legend.lines]
      .map { $0.joined() }.joined(separator: "\n")
  }
}

/// Gives each style of a snapshot a tag of one character.
///
/// A tag comes from the style's name and not from its position, so it stays the same when other
/// cells change. When two styles hash to one tag, the style in more rows gets it, so that the
/// fewest rows change.
private struct Legend {
  private(set) var tags: [StyleName: Character] = [:]
  private var taken: Set<Character> = []
  private var lastSpare: UInt32 = 0xFF

  /// The most common styles get plain tags, so that the layout is easy to see among them.
  private static let reserved: [String: Character] = [
    "on background": ".", "on surface": ":", "on surfaceRaised": ",", "on selection": "=",
    "on scrim": "~", "on default": "_", "text on background": "t", "textMuted on background": "m",
    "border on background": "-",
  ]
  private static let roleAlphabet: [Character] = Array(
    "abcdefghijklnopqrsuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&*+/<>?@^")
  /// Swatches use separate letters, so that changing a colour never changes a role's tag.
  private static let swatchAlphabet: [Character] = Array(
    "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞß")

  init(rows: [[StyleName]]) {
    var rowCounts: [StyleName: Int] = [:]
    for row in rows {
      for name in Set(row) { rowCounts[name, default: 0] += 1 }
    }
    // Counts are compared by their power of two, so that one more row rarely changes the order.
    let ranked = rowCounts.sorted {
      ($0.value.leadingZeroBitCount, $0.key.text) < ($1.value.leadingZeroBitCount, $1.key.text)
    }
    for (name, _) in ranked {
      let tag = Self.reserved[name.text] ?? freeTag(for: name) ?? spareTag()
      tags[name] = tag
      taken.insert(tag)
    }
  }

  var lines: [String] {
    tags.sorted { $0.key.text < $1.key.text }.map { "\($0.value) \($0.key.text)\n" }
  }

  private func freeTag(for name: StyleName) -> Character? {
    let alphabet = name.isSwatch ? Self.swatchAlphabet : Self.roleAlphabet
    let start = Int(name.text.stableHash % UInt64(alphabet.count))
    return (alphabet[start...] + alphabet[..<start]).first { !taken.contains($0) }
  }

  /// The next letter past Latin-1, for a screen with more styles than the alphabets hold.
  private mutating func spareTag() -> Character {
    while lastSpare < 0x10FFFF {
      lastSpare += 1
      guard let scalar = Unicode.Scalar(lastSpare), !taken.contains(Character(scalar)) else {
        continue
      }
      switch scalar.properties.generalCategory {
      case .lowercaseLetter, .uppercaseLetter, .privateUse: return Character(scalar)
      default: continue
      }
    }
    return "\u{FFFD}"
  }
}

/// The name of a cell's style in a snapshot, such as `text on surface, bold`.
private struct StyleName: Hashable {
  let text: String
  let isSwatch: Bool

  private static let attributeNames: [(attribute: TextAttributes, name: String)] = [
    (.bold, "bold"), (.dim, "dim"), (.italic, "italic"), (.underline, "underline"),
    (.strikethrough, "strikethrough"), (.reverse, "reverse"),
  ]

  init(_ style: CellStyle, isBlank: Bool) {
    isSwatch = style.pair == nil
    let ground = "on " + (style.pair?.background.name ?? Self.name(of: style.background))
    guard !isBlank || !style.attributes.isDisjoint(with: .visibleOnBlanks) else {
      text = ground
      return
    }
    let ink = style.pair?.foreground.name ?? Self.name(of: style.foreground)
    let attributes = Self.attributeNames.filter { style.attributes.contains($0.attribute) }
    text = (["\(ink) \(ground)"] + attributes.map(\.name)).joined(separator: ", ")
  }

  private static func name(of color: CellColor) -> String {
    switch color {
    case .terminalDefault: "default"
    case .indexed(let index): "index \(index)"
    case .rgb(let color): color.description
    }
  }
}

extension String {
  /// FNV-1a, because `hashValue` differs from run to run.
  package var stableHash: UInt64 {
    utf8.reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
  }
}
