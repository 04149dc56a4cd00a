import TintproofJSON

/// Turns a JSON document into a ``Declaration``, and goes on past each problem to find the next.
///
/// It reads in two steps, because the roles that a file may write depend on the theme it extends.
struct ThemeReader {
  var problems: ProblemList
  var declaration: Declaration = Declaration()
  /// False once a problem leaves it unknown what the colours would be judged against.
  var canBeJudged: Bool = true
  var unknownKeyCount: Int = 0
  private let root: JSONNode?
  private var sections: [(key: ThemeKey, value: JSONNode)] = []

  init(path: String, bytes: [UInt8]) {
    let document = JSONDocument(bytes: bytes)
    problems = ProblemList(path: path, document: document)
    root = document.root
  }

  /// Reads the keys that say what the theme is. Returns whether there is any point in going on.
  mutating func readHeader() -> Bool {
    guard let root else { return false }
    declaration.start = root.range.lowerBound..<root.range.lowerBound + 1
    guard let members = root.members else {
      problems.error(
        .invalidValue, "a theme is an object, not \(root.kind)", at: root.range,
        help: ##"for example { "light": { "primary": "#D9480F" } }"##)
      return false
    }
    // The rest of a newer file may mean anything, so its other problems would mislead.
    if let version = members.first(where: { Spelling.folded($0.key) == "version" })?.value,
      !version.isNull, isNewer(version)
    {
      return false
    }
    sections = fields(of: root, in: ThemeKey.table, path: "")
    for (key, value) in sections { readHeader(key, from: value) }
    return true
  }

  /// Reads the tokens.
  mutating func readBody(inheriting tones: [Tone]) {
    declaration.tones = tones
    for case (.tones, let value) in sections { readTones(value) }
    let roles = KeyTable.roles(declaring: declaration.tones)
    for (key, value) in sections {
      switch key {
      case .palette: readPalette(value)
      case .colors(let appearance): readRoles(value, of: appearance, in: roles)
      case .ansi: readANSI(value)
      case .icons: readIcons(value)
      case .scale(let section): readScale(value, as: ScaleTree(section: section))
      case .version, .id, .name, .extends, .level, .appearances, .tones: break
      }
    }
  }

  private mutating func readHeader(_ key: ThemeKey, from value: JSONNode) {
    switch key {
    case .id:
      declaration.id = readID(value)
    case .name:
      declaration.name = text(value, for: "name").flatMap { $0.isEmpty ? nil : $0 }
    case .extends:
      declaration.extends = text(value, for: "extends").map {
        Written(value: $0, range: value.range)
      }
      if declaration.extends == nil { canBeJudged = false }
    case .level:
      let level: ContrastLevel? = keyword(value, for: "level")
      declaration.level = level.map { Written(value: $0, range: value.range) }
      if level == nil { canBeJudged = false }
    case .appearances:
      declaration.appearances = readAppearances(value)
      if declaration.appearances == nil { canBeJudged = false }
    default:
      break
    }
  }

  private mutating func isNewer(_ value: JSONNode) -> Bool {
    guard let version = value.looseNumber, version > Double(ThemeFile.version) else {
      if value.looseNumber != Double(ThemeFile.version) {
        refuse(
          value, for: "version", expecting: "the format's version",
          help: "write \(ThemeFile.version)")
      }
      return false
    }
    let newer = shown(value)
    problems.error(
      .version,
      "the file is version \(newer), and this program reads version \(ThemeFile.version)",
      at: value.range, help: "update Tintproof")
    return true
  }

  private mutating func readID(_ value: JSONNode) -> Written<String>? {
    guard let id = text(value, for: "id") else { return nil }
    guard Theme.isValid(id: id) else {
      refuse(value, for: "id", expecting: Theme.idRule, help: #"write one like "acme-dark""#)
      return nil
    }
    return Written(value: id, range: value.range)
  }

  private mutating func readAppearances(_ value: JSONNode) -> [Appearance]? {
    let elements = value.elements ?? [value]
    if elements.isEmpty {
      problems.error(
        .invalidValue, "appearances is empty", at: value.range,
        help: #"write ["light"] or ["dark"], or leave it out"#)
    }
    let sides: [Appearance] = elements.compactMap { keyword($0, for: "an appearance") }
    return sides.count == elements.count && !sides.isEmpty ? sides : nil
  }
}
