/// A key at the top of a theme file. Reading and the schema both work from ``table``.
enum ThemeKey: Sendable {
  case version, id, name, extends, level, appearances, tones, palette, brand, icons, ansi
  case colors(Appearance)
  /// One of ``ScaleSection/all``, by name, so that its tokens are not made until they are read.
  case scale(section: String)

  static let table: KeyTable<ThemeKey> = KeyTable(
    [
      ("version", .version), ("id", .id), ("name", .name), ("extends", .extends), ("level", .level),
      ("appearances", .appearances), ("tones", .tones), ("palette", .palette),
      ("brand", .brand), ("light", .colors(.light)), ("dark", .colors(.dark)),
    ] + ScaleSection.all.map { ($0.name, .scale(section: $0.name)) }
      + [("icons", .icons), ("ansi", .ansi)])

  static let appearanceTable: KeyTable<Appearance> = KeyTable(
    Appearance.allCases.map { ($0.rawValue, $0) })
}

/// ``ScaleToken/all``, nested as it is in a file.
enum ScaleTree: Sendable {
  case token(ScaleToken)
  case group(path: String, KeyTable<ScaleTree>)

  static let sections: KeyTable<ScaleTree> = KeyTable(original.entries + added.entries)

  // In two parts, so that a file with no marks or metrics does not pay for making their tokens.
  private static let original: KeyTable<ScaleTree> = table(
    of: ScaleSection.all.filter { !$0.isAddition })
  private static let added: KeyTable<ScaleTree> = table(of: ScaleSection.all.filter(\.isAddition))

  init(section: String) {
    let table = ScaleSection.isAddition(section) ? Self.added : Self.original
    guard let index = table.index(of: section) else {
      preconditionFailure("no scale token is in the section \(section)")
    }
    self = table.entries[index].meaning
  }

  /// Whether the key is newer than the first release. See ``ScaleToken/isAddition``.
  var isAddition: Bool {
    switch self {
    case .token(let token): token.isAddition
    case .group(let path, _): ScaleSection.isAddition(path)
    }
  }

  /// Whether `key` names something inside this group.
  func contains(_ key: String) -> Bool {
    guard case .group(_, let table) = self else { return false }
    return table.index(of: key) != nil
  }

  private static func table(of sections: [ScaleSection]) -> KeyTable<ScaleTree> {
    table(of: sections.flatMap(\.tokens).map { ($0.keys, $0) }, depth: 0)
  }

  private static func table(
    of tokens: [(keys: [String], token: ScaleToken)], depth: Int
  ) -> KeyTable<ScaleTree> {
    var entries: [(name: String, meaning: ScaleTree)] = []
    for (keys, token) in tokens where !entries.contains(where: { $0.name == keys[depth] }) {
      if keys.count == depth + 1 {
        entries.append((keys[depth], .token(token)))
      } else {
        let inside = table(of: tokens.filter { $0.keys[depth] == keys[depth] }, depth: depth + 1)
        entries.append((keys[depth], .group(path: keys[...depth].joined(separator: "."), inside)))
      }
    }
    return KeyTable(entries)
  }
}
