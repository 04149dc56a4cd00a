import TintproofJSON

// Matches the keys of an object, and explains the unknown ones.
extension ThemeReader {
  /// Each unknown key costs a search for a suggestion, and a file with this many is not a theme.
  private static let unknownKeyLimit: Int = 1_000

  /// The members of an object that `table` knows, without those that are null. It reports the rest.
  mutating func fields<Meaning>(
    of object: JSONNode, in table: KeyTable<Meaning>, path: String
  ) -> [(key: Meaning, value: JSONNode)] {
    let members = members(of: object, path: path)
    return matches(among: members, in: table, path: path).compactMap {
      let value = members[$0.member].value
      return value.isNull ? nil : (table.entries[$0.entry].meaning, value)
    }
  }

  /// Like ``fields(of:in:path:)``, but returns indexes, which are cheap to copy. It keeps the nulls,
  /// since testing a value copies it.
  mutating func matches<Meaning>(
    among members: [JSONNode.Member], in table: KeyTable<Meaning>, path: String
  ) -> [(entry: Int, member: Int)] {
    var matches: [(entry: Int, member: Int)] = []
    matches.reserveCapacity(members.count)
    var firsts = [Int?](repeating: nil, count: table.entries.count)
    var unknown: [JSONNode.Member] = []
    for place in members.indices {
      guard let index = table.index(of: members[place].key) else {
        unknown.append(members[place])
        continue
      }
      if let first = firsts[index] {
        problems.duplicate(members[place], of: members[first].keyRange)
        continue
      }
      firsts[index] = place
      matches.append((index, place))
    }
    if !unknown.isEmpty { reportUnknown(unknown, in: table, path: path) }
    return matches
  }

  mutating func members(of object: JSONNode, path: String) -> [JSONNode.Member] {
    if let members = object.members { return members }
    let isRole = ColorRole(name: path) != nil && object.looksLikeColor
    reject(
      object, for: path, expecting: "an object",
      help: isRole ? Self.whereRolesGo(path) : "write \(path.quotedForMessage): { … }")
    return []
  }

  private mutating func reportUnknown<Meaning>(
    _ unknown: [JSONNode.Member], in table: KeyTable<Meaning>, path: String
  ) {
    for member in problems.distinct(unknown, by: Spelling.folded) {
      unknownKeyCount += 1
      if unknownKeyCount <= Self.unknownKeyLimit {
        reportUnknown(member, in: table, path: path)
      } else if unknownKeyCount == Self.unknownKeyLimit + 1 {
        problems.error(
          .limit, "there are more unknown keys than the limit of \(Self.unknownKeyLimit)",
          at: member.keyRange)
      }
    }
  }

  private mutating func reportUnknown<Meaning>(
    _ member: JSONNode.Member, in table: KeyTable<Meaning>, path: String
  ) {
    let key = member.key.quotedForMessage
    let message = "unknown key \(key)" + (path.isEmpty ? "" : " in \(path)")
    let mode = Appearance(rawValue: path)
    if let known = Self.intendedKey(of: member, in: table), Self.coreRole(named: member.key) == nil
    {
      let help = "did you mean \"\(known.name)\"?"
      guard !Self.wasAccepted(member, resembling: known.meaning) else {
        return problems.warning(
          .unknownKey, message + " is ignored", at: member.keyRange, help: help)
      }
      problems.error(.unknownKey, message, at: member.keyRange, help: help, suggestion: known.name)
      markMissing(known.meaning, in: mode)
    } else if !problems.isLenient, let role = Self.misplacedRole(in: member) {
      problems.error(
        .unknownKey,
        member.value.string == nil
          ? "colour roles do not go under \(key)" : "the colour role \(key) does not go here",
        at: member.keyRange, help: Self.whereRolesGo(role.name))
      canBeValidated = false
    } else {
      problems.warning(
        .unknownKey, message + " is ignored", at: member.keyRange,
        help: Self.help(forUnknown: member, in: path))
    }
  }

  /// The key that an unknown one was probably meant to be. `mark` is as near to `dark` as to
  /// `marks`, so a plural wins unless the value holds colours.
  private static func intendedKey<Meaning>(of member: JSONNode.Member, in table: KeyTable<Meaning>)
    -> (name: String, meaning: Meaning)?
  {
    guard let plural = table.index(of: member.key + "s"), !containsRoleColor(member.value) else {
      return table.nearest(to: member.key)
    }
    return table.entries[plural]
  }

  /// Whether a misspelt key was only a warning before the key that it resembles existed. If so, it
  /// must not become an error.
  private static func wasAccepted(_ member: JSONNode.Member, resembling meaning: some Sendable)
    -> Bool
  {
    switch meaning as? ThemeKey {
    case .brand: misplacedRole(in: member) == nil
    case .scale(let section): ScaleSection.isAddition(section) && misplacedRole(in: member) == nil
    default:
      (meaning as? ColorRole)?.isContent == true || (meaning as? ScaleTree)?.isAddition == true
    }
  }

  /// Suppresses the contrast errors that would go away once a misspelt key is corrected.
  private mutating func markMissing(_ meaning: some Sendable, in mode: Appearance?) {
    if let mode, let role = meaning as? ColorRole {
      let color = Written<ColorExpression>(value: .invalid, range: declaration.start)
      declaration[mode].roles.append(Declaration.Assignment(role: role, color: color))
    }
    switch meaning as? ThemeKey {
    case .extends, .level, .appearances, .brand, .colors: canBeValidated = false
    default: break
    }
  }

  /// The role that `member` names, or contains at any depth. Inside a key that a newer version may
  /// have added, a word such as `text` counts as a role only if its value is a colour.
  private static func misplacedRole(in member: JSONNode.Member, isNested: Bool = false)
    -> ColorRole?
  {
    guard !member.isIgnored, !member.value.isNull else { return nil }
    let isColor = member.value.looksLikeColor
    if isColor || !isNested, let role = coreRole(named: member.key) { return role }
    if isColor, !isNested { return KeyTable.coreRoles.nearest(to: member.key)?.meaning }
    let holdsColors = ["color", "colors", "colour", "colours"].contains(Spelling.folded(member.key))
    return misplacedRole(inside: member.value, isNested: !holdsColors)
  }

  private static func misplacedRole(inside value: JSONNode, isNested: Bool) -> ColorRole? {
    let inner = value.members ?? value.elements?.flatMap { $0.members ?? [] } ?? []
    return inner.lazy.compactMap { misplacedRole(in: $0, isNested: isNested) }.first { _ in true }
  }

  /// Whether a value gives a core role a colour, at any depth.
  static func containsRoleColor(_ value: JSONNode) -> Bool {
    misplacedRole(inside: value, isNested: true) != nil
  }

  private static func coreRole(named name: String) -> ColorRole? {
    ColorRole(name: name).flatMap { $0.isContent ? nil : $0 }
  }

  private static func whereRolesGo(_ role: String) -> String {
    #"roles go directly under "light" or "dark": { "light": { "\#(role)": … } }"#
  }

  private static func help(forUnknown member: JSONNode.Member, in path: String) -> String {
    if Appearance(rawValue: path) != nil, member.value.looksLikeColor {
      return
        #"to make it a tone, add "tones": [\#(member.key.quotedForMessage)]; or move it to "palette""#
    }
    if let role = ColorRole(name: member.key) { return whereRolesGo(role.name) }
    let key = Spelling.folded(member.key)
    if let token = ScaleToken.all.first(where: {
      $0.keys.dropFirst().map(Spelling.folded).contains(key)
    }) {
      return "it belongs in a section, as in \(token.path)"
    }
    if ThemeKey.table.index(of: key) != nil { return "it belongs at the top of the file" }
    if path == "marks" { return #"if it is the name of an icon, move it to "icons""# }
    return #"start a key of your own with "x-""#
  }
}
