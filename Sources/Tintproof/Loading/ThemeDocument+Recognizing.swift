import TintproofJSON

extension ThemeDocument {
  /// Whether the file is meant to be a theme, even if it has errors.
  ///
  /// Loading cannot tell: nearly any JSON object loads, with warnings about its unknown keys.
  package var looksLikeTheme: Bool {
    let document = JSONDocument(bytes: bytes)
    guard let root = document.root else {
      let text = String(decoding: document.source.bytes, as: UTF8.self)
      return ["light", "dark", "brand", "palette"].contains { text.contains("\"\($0)\":") }
    }
    let fields = (root.members ?? []).filter { !$0.isIgnored }.map(DocumentKey.init)
    return fields.contains(where: \.isOnlyInThemes)
      || fields.contains(where: \.setsTokens) && fields.allSatisfy { $0.key != nil }
  }
}

/// A member at the top of a JSON file.
private struct DocumentKey {
  let key: ThemeKey?
  let value: JSONNode

  init(_ member: JSONNode.Member) {
    key = ThemeKey.table.index(of: member.key).map { ThemeKey.table.entries[$0].meaning }
    value = member.value
  }

  var isOnlyInThemes: Bool {
    switch key {
    case .colors:
      value.members?.contains { ColorRole(name: $0.key) != nil && $0.value.string != nil } == true
    case .brand: (value["primary"] ?? value).looksLikeColor
    case .extends: value.string.map(Theme.builtInIDs.contains) == true
    default: false
    }
  }

  var setsTokens: Bool {
    switch key {
    case nil, .version, .id, .name: false
    // A `tsconfig.json` may have nothing but a path to extend.
    case .extends: value.string?.contains("/") == false
    case .brand, .level, .appearances, .tones: true
    // Other kinds of file have a key such as "metrics" too.
    case .scale(let section) where ScaleSection.isAddition(section):
      value.members?.contains { ScaleTree(section: section).contains($0.key) } == true
    case .colors, .palette, .icons, .ansi, .scale: value.members != nil
    }
  }
}
