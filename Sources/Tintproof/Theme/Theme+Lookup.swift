extension Theme {
  /// The value of a token by its path, in any case and with any `-` or `_`.
  ///
  /// | Path | Gives |
  /// | --- | --- |
  /// | `colors.primary` | The role in `appearance`, or in a one-sided theme's own |
  /// | `light.primary`, `dark.primary` | The role on that side |
  /// | `spacing.lg`, `typography.title.bold` | A scale's value or an option |
  /// | `icons.check`, `ansi.dark.9` | An icon or terminal colour that the theme gives |
  public func value(at path: String, appearance: Appearance = .light) throws(UnknownTokenError)
    -> TokenValue
  {
    let sides: [(String, Appearance)] = [
      ("colors", self.appearance(for: appearance)), ("light", .light), ("dark", .dark),
    ]
    let tokens = sides.flatMap { colorTokens(under: $0, of: $1) } + otherTokens
    let wanted = Spelling.folded(path)
    guard let token = tokens.first(where: { Spelling.folded($0.path) == wanted }) else {
      throw UnknownTokenError(path: path, known: tokens.map(\.path))
    }
    return token.value
  }

  /// The path of every token, with colour roles under `colors`.
  public var tokenPaths: [String] {
    (colorTokens(under: "colors", of: appearance(for: .light)) + otherTokens).map(\.path)
  }

  typealias Token = (path: String, value: TokenValue)

  /// Includes tones that only the other side declares, as they are drawn on this one.
  private func colorTokens(under group: String, of side: Appearance) -> [Token] {
    let scheme = self[side]
    let roles =
      scheme.roles + self[side.opposite].roles.filter { scheme.declaredSlot(of: $0) == nil }
    return roles.map { ("\(group).\($0)", .color(scheme[$0])) }
  }

  var otherTokens: [Token] {
    var tokens: [Token] = ScaleToken.all.map { ($0.path, $0.get(self)) }
    for (name, glyph) in icons.sorted(by: <) { tokens.append(("icons.\(name)", .string(glyph))) }
    for side in Appearance.allCases {
      for (index, color) in (ansi[side] ?? []).enumerated() {
        tokens.append(("ansi.\(side.rawValue).\(index)", .color(color)))
      }
    }
    return tokens
  }
}
