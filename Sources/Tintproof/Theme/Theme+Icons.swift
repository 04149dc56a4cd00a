extension Theme {
  /// The glyph that the theme gives an icon, in any spelling of its name (`arrowUp`, `arrow-up`).
  public func icon(named name: String) -> Character? {
    guard !icons.isEmpty else { return nil }
    return (icons[name] ?? Spelling.match(name, in: icons.keys.sorted()).flatMap { icons[$0] })?
      .first
  }
}
