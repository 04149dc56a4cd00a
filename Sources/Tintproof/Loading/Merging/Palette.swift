/// The named colours of a theme and its ancestors, with every alias among them followed.
struct Palette: Sendable {
  private(set) var names: [String] = []
  private(set) var expressions: [String: ColorExpression] = [:]
  private var colors: [String: CSSColor] = [:]
  private var namesByFolding: [String: String] = [:]

  /// The entry that `reference` means: the one spelt exactly so, or else in any case.
  func name(for reference: String) -> String? {
    expressions[reference] != nil ? reference : namesByFolding[Spelling.folded(reference)]
  }

  /// Nil if the expression is, or leads to, a fault.
  func color(of expression: ColorExpression) -> CSSColor? {
    switch expression {
    case .literal(let color): color
    case .alias(let reference): colors[reference] ?? name(for: reference).flatMap { colors[$0] }
    case .invalid: nil
    }
  }

  /// Adds a descendant's entries, and follows all aliases again.
  ///
  /// - Returns: Each ring of aliases, as the names around it.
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

  /// A loop and not recursion, since a chain can be tens of thousands long.
  private mutating func follow(_ start: String, visited: inout Set<String>) -> [String]? {
    var trail: [String] = []
    var next: String? = start
    var color: CSSColor?
    while let name = next, visited.insert(name).inserted {
      trail.append(name)
      switch expressions[name] {
      case .alias(let reference): next = self.name(for: reference)
      case .literal(let literal): (color, next) = (literal, nil)
      case .invalid, nil: next = nil
      }
    }
    color = color ?? next.flatMap { colors[$0] }
    for name in trail { colors[name] = color }
    return next.flatMap(trail.firstIndex(of:)).map { Array(trail[$0...]) }
  }
}
