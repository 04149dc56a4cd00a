import Tintproof

/// A side whose tokens name every role as Tintproof does, as an export's do. Nothing is guessed.
struct OwnTokens {
  private let colors: [String: TokenIndex.Entry]
  private let tones: [Tone]

  init?(_ index: TokenIndex) {
    let entries = index.entries.filter { $0.path.count == 1 }
    let colors = Dictionary(entries.map { ($0.name, $0) }) { $1.appearance == nil ? $0 : $1 }
    guard ColorRole.builtIn.allSatisfy({ colors[$0.name] != nil }) else { return nil }
    self.colors = colors
    tones = colors.keys.sorted().lazy
      .filter { name in
        ColorRole(name: name) == nil && Tone.isValid(name: name) && colors[name + "Text"] != nil
          && colors["on" + name.prefix(1).uppercased() + name.dropFirst()] != nil
      }
      .prefix(Tone.declarationLimit).map(Tone.init)
  }

  /// Companions come last, and are written only where they differ from what is computed.
  func write(to scheme: inout ColorScheme) throws(ImportError) {
    let roles = ColorRole.builtIn + tones.flatMap(\.roles)
    for role in roles.sourcesFirst {
      guard let color = try colors[role.name]?.color().blended(over: scheme[.background]) else {
        continue
      }
      if role.source == nil || scheme[role] != color { scheme[role] = color }
    }
  }
}

extension TokenIndex {
  /// The colours `ansi.0` to `ansi.15`, if all are there.
  func ansi(over page: Color) throws(ImportError) -> [Color]? {
    let group = entries.filter { $0.path.count == 2 && $0.path[0] == "ansi" }
    var colors: [Color] = []
    for number in 0..<ANSIColors.count {
      guard let entry = group.first(where: { $0.path[1] == String(number) }) else { return nil }
      colors.append(try entry.color().blended(over: page))
    }
    return colors
  }
}
