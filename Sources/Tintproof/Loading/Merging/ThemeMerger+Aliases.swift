extension ThemeMerger {
  /// How many palette names are searched for the one that was meant.
  private static let suggestionLimit: Int = 500

  private var extendsRange: Range<Int> { declaration.extends?.range ?? declaration.start }

  mutating func mergePalette() {
    let isAncestryLoose = ancestry?.hasLooseAliases == true
    guard !declaration.palette.isEmpty || isAncestryLoose else { return }
    let rings = palette.merge(declaration.palette)
    for entry in declaration.palette { _ = resolve(entry.color) }
    guard !rings.isEmpty || isAncestryLoose else { return }

    let ranges = Dictionary(
      declaration.palette.map { (palette.name(for: $0.name) ?? $0.name, $0.color.range) }
    ) { $1 }
    for ring in rings {
      report(ring: ring, at: ring.compactMap { ranges[$0] }.first ?? extendsRange)
    }
    for name in palette.names where ranges[name] == nil {
      _ = palette.expressions[name].flatMap { resolveInherited($0) }
    }
  }

  /// The colour of something that this file wrote. A name that the palette lacks is reported.
  mutating func resolve(_ written: Written<ColorExpression>) -> CSSColor? {
    if let color = palette.color(of: written.value) { return color }
    guard let reference = missingName(in: written.value) else { return nil }
    guard !problems.isFull else { return nil }
    // Other tools write {colors.orange}; only the last part can be a name here.
    let name = reference.split(separator: ".").last.map(String.init) ?? reference
    let nearest = Spelling.nearest(to: name, in: palette.names.prefix(Self.suggestionLimit)).map {
      "{\($0)}"
    }
    problems.error(
      .alias, "\(reference.quotedForMessage) is not in the palette", at: written.range,
      help: nearest.map { "did you mean \($0.quotedForMessage)?" } ?? Self.howToAdd(reference),
      suggestion: nearest)
    return nil
  }

  /// The colour of something that an ancestor wrote, with this file's palette.
  mutating func resolveInherited(_ expression: ColorExpression) -> CSSColor? {
    if let color = palette.color(of: expression) { return color }
    guard let reference = missingName(in: expression) else { return nil }
    problems.error(
      .alias, "the extended theme uses \(reference.quotedForMessage), which is not in the palette",
      at: extendsRange, help: Self.howToAdd(reference))
    return nil
  }

  private mutating func missingName(in expression: ColorExpression) -> String? {
    guard case .alias(let reference) = expression, palette.name(for: reference) == nil else {
      return nil
    }
    hasLooseAliases = true
    return reference
  }

  private mutating func report(ring: [String], at range: Range<Int>) {
    hasLooseAliases = true
    let names = ring.prefix(8) + (ring.count > 8 ? ["…"] : []) + ring.prefix(1)
    problems.error(
      .alias, "the palette has a cycle: \(names.joined(separator: " → "))", at: range,
      help: "give one of them a colour")
  }

  private static func howToAdd(_ name: String) -> String {
    #"add "palette": { \#(name.quotedForMessage): … }"#
  }
}
