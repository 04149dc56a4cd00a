import Tintproof

/// A theme as the records that the Go, Rust and TypeScript exports declare. Each of them only
/// spells these in its own language.
struct ToolkitTheme {
  /// A type of record. It has the same fields in both modes.
  struct Record {
    let name: String
    let summary: String
    let fields: [Field]
    /// Whether the fields are styles, and not single colours.
    let holdsStyles: Bool
  }

  struct Field {
    /// Lower-case ASCII words, of which the first starts with a letter.
    let words: [String]
    let summary: String
    fileprivate let role: ColorRole
  }

  /// A field of the theme itself, which holds a record.
  struct Section {
    let words: [String]
    let summary: String
    let record: Record
    /// The foreground and background for one of the record's roles. A plain colour has no second.
    fileprivate let roles: (ColorRole) -> (foreground: ColorRole, background: ColorRole?)
  }

  struct Entry {
    let words: [String]
    let color: Color
    let background: Color?
  }

  let records: [Record]
  let sections: [Section]
  private let theme: Theme
  /// The foregrounds that are lines and marks, and so need less contrast than text.
  private let marks: Set<ColorRole>

  init(_ theme: Theme) {
    var seen: Set<ColorRole> = []
    let roles = theme.appearances.flatMap(theme.drawnRoles(in:)).filter { seen.insert($0).inserted }
    let fields = Self.fields(for: roles)
    let checked = ColorPair.validated(roles: roles)
    let onPage = Set(checked.filter { $0.background == .background }.map(\.foreground))
    let labels = Self.labels(among: checked, roles: roles)

    let colors = Record(
      name: "Colors", summary: "the color of each role.", fields: fields, holdsStyles: false)
    let inks = Record(
      name: "Inks", summary: "the styles for text, lines and marks on one surface.",
      fields: fields.filter { onPage.contains($0.role) }, holdsStyles: true)
    let fills = Record(
      name: "Fills", summary: "each colored background, with text that is readable on it.",
      fields: fields.filter { labels[$0.role] != nil }, holdsStyles: true)
    let surfaces = Surface.all.map(\.role).map { surface in
      Section(words: ["on"] + surface.name.identifierWords, summary: surface.summary, record: inks)
      {
        ($0, surface)
      }
    }

    self.theme = theme
    marks = Set(
      checked.filter { $0.requiredRatio(at: .aa) == ContrastLevel.aa.lineRatio }.map(\.foreground))
    records = [colors, inks, fills]
    sections =
      [Section(words: ["colors"], summary: "Every role.", record: colors) { ($0, nil) }] + surfaces
      + [
        Section(words: ["fills"], summary: "Buttons, badges, selections and diffs.", record: fills)
        {
          (labels[$0] ?? .text, $0)
        }
      ]
  }

  /// The values of a section in one mode.
  func entries(of section: Section, in appearance: Appearance) -> [Entry] {
    let scheme = theme[appearance]
    let readable = ReadableColors(scheme, level: theme.level)
    return section.record.fields.map { field in
      let (foreground, ground) = section.roles(field.role)
      guard let ground else {
        return Entry(words: field.words, color: scheme[foreground], background: nil)
      }
      let choose = marks.contains(foreground) ? readable.mark : readable.ink
      let color = choose(scheme[foreground], [scheme[ground]]).value
      return Entry(words: field.words, color: color, background: scheme[ground])
    }
  }

  /// The role of the text on each background other than a surface.
  private static func labels(among checked: [ColorPair], roles: [ColorRole])
    -> [ColorRole: ColorRole]
  {
    let surfaces = Surface.all.map(\.role)
    let fills = checked.filter { !surfaces.contains($0.background) }
    let tints = roles.compactMap(\.tone).map { ColorPair(Ink.tone($0), on: .surface(.tint($0))) }
    let diffs = [Surface.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong]
      .map { ColorPair(Ink.text, on: .surface($0)) }
    return Dictionary((fills + tints + diffs).map { ($0.background, $0.foreground) }) { first, _ in
      first
    }
  }

  /// Gives each role a name that is its own in snake case, camel case and Pascal case.
  private static func fields(for roles: [ColorRole]) -> [Field] {
    var taken: Set<String> = []
    return roles.map { role in
      var stem = role.name.identifierWords
      if stem.first?.first?.isLetter != true { stem.insert("tone", at: 0) }
      var words = stem
      var copy = 1
      while !taken.insert(words.joined()).inserted {
        copy += 1
        words = stem + [String(copy)]
      }
      return Field(words: words, summary: role.summary.safeInComment, role: role)
    }
  }
}

// Spellings of the words of an identifier.
extension [String] {
  var snakeCased: String { joined(separator: "_") }
  var pascalCased: String { snakeCased.pascalCased }
  var camelCased: String { prefix(1).joined() + Array(dropFirst()).pascalCased }
}

extension String {
  /// This text in double quotes. Compilers reject some invisible characters even in a string, so
  /// outside ASCII all but letters are written by `escape`, which is given the code in hexadecimal.
  func sourceLiteral(escape: (String) -> String) -> String {
    let body = unicodeScalars.map { scalar in
      switch scalar {
      case "\"", "\\": "\\\(scalar)"
      case " "..."~": String(scalar)
      default:
        scalar.properties.isAlphabetic ? String(scalar) : escape(String(scalar.value, radix: 16))
      }
    }
    return "\"\(body.joined())\""
  }
}
