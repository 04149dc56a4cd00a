/// The named colours of a theme and its ancestors, with the aliases between them resolved.
struct Palette: Sendable {
  private(set) var names: [String] = []
  private(set) var expressions: [String: ColorExpression] = [:]
  private var colors: [String: CSSColor] = [:]
  private var namesByFolding: [String: String] = [:]

  /// The entry that `reference` means: the one spelt exactly so, or else in any case.
  func name(for reference: String) -> String? {
    expressions[reference] != nil ? reference : namesByFolding[Spelling.folded(reference)]
  }

  /// Nil if the expression is invalid, or is an alias that does not resolve.
  func color(of expression: ColorExpression) -> CSSColor? {
    switch expression {
    case .literal(let color): color
    case .alias(let reference): colors[reference] ?? name(for: reference).flatMap { colors[$0] }
    case .invalid: nil
    }
  }

  /// Adds a descendant's entries, and follows all aliases again.
  ///
  /// - Returns: Each cycle of aliases, as the names in it.
  mutating func merge(_ entries: [(name: String, color: Written<ColorExpression>)]) -> [[String]] {
    let inherited = self
    let spelt = Set(entries.map(\.name))
    for (written, color) in entries {
      let name = inherited.name(for: written).flatMap { spelt.contains($0) ? nil : $0 } ?? written
      guard expressions.updateValue(color.value, forKey: name) == nil else { continue }
      names.append(name)
      let folded = Spelling.folded(name)
      if namesByFolding[folded] == nil { namesByFolding[folded] = name }
    }
    colors = [:]
    var visited: Set<String> = []
    return names.compactMap { follow($0, visited: &visited) }
  }

  /// Uses a loop instead of recursion, since a chain can have tens of thousands of aliases.
  private mutating func follow(_ start: String, visited: inout Set<String>) -> [String]? {
    var chain: [String] = []
    var next: String? = start
    var color: CSSColor?
    while let name = next, visited.insert(name).inserted {
      chain.append(name)
      switch expressions[name] {
      case .alias(let reference): next = self.name(for: reference)
      case .literal(let literal):
        color = literal
        next = nil

      case .invalid, nil: next = nil
      }
    }
    color = color ?? next.flatMap { colors[$0] }
    for name in chain { colors[name] = color }
    return next.flatMap(chain.firstIndex(of:)).map { Array(chain[$0...]) }
  }
}
