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

  static let sections: KeyTable<ScaleTree> = table(
    of: ScaleToken.all.map { ($0.keys, $0) }, depth: 0)

  init(section: String) {
    guard let index = Self.sections.index(of: section) else {
      preconditionFailure("no scale token is in the section \(section)")
    }
    self = Self.sections.entries[index].meaning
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
