import Synchronization

/// The named colours of a theme and its ancestors.
///
/// Each file's entries are stored once, and shared with the palettes of its descendants. So the
/// memory of a chain of themes is in proportion to the size of their files.
struct Palette: Sendable {
  /// The entries of one file.
  private struct Layer: Sendable {
    /// The names that no ancestor has, in the order of the file.
    var newNames: [String] = []
    var expressions: [String: ColorExpression] = [:]
    var namesByFolding: [String: String] = [:]
  }

  /// The colours of some entries on long chains of aliases, so that no chain is followed twice.
  private final class Shortcuts: Sendable {
    /// How many aliases lie between two shortcuts.
    static let spacing: Int = 16

    let colors: Mutex<[String: CSSColor?]> = Mutex([:])
  }

  /// The oldest ancestor is first.
  private var layers: [Layer] = []
  private var count: Int = 0
  private var shortcuts: Shortcuts = Shortcuts()

  var isEmpty: Bool { layers.isEmpty }

  /// Every entry's name, inherited ones first.
  var names: some Sequence<String> { layers.map(\.newNames).joined() }

  /// The value of the entry with exactly this name, in the nearest file that writes it.
  func expression(named name: String) -> ColorExpression? {
    for layer in layers.reversed() {
      if let expression = layer.expressions[name] { return expression }
    }
    return nil
  }

  /// The entry that `reference` means: the one spelt exactly so, or else in any case.
  func name(for reference: String) -> String? {
    if expression(named: reference) != nil { return reference }
    let folded = Spelling.folded(reference)
    return layers.lazy.compactMap { $0.namesByFolding[folded] }.first { _ in true }
  }

  /// Nil if the expression is invalid, or is an alias that does not resolve.
  func color(of expression: ColorExpression) -> CSSColor? {
    if case .literal(let color) = expression {
      color
    } else {
      color(followingAliasesFrom: expression)
    }
  }

  private func color(followingAliasesFrom expression: ColorExpression) -> CSSColor? {
    var next: ColorExpression? = expression
    var passed: [String] = []
    var steps = 0
    // A loop and not recursion, since a chain can have tens of thousands of aliases. One that is
    // longer than the palette is a cycle.
    while case .alias(let reference) = next, steps <= count {
      if let known = shortcuts.colors.withLock({ $0[reference] }) {
        next = known.map(ColorExpression.literal)
        break
      }
      steps += 1
      if steps.isMultiple(of: Shortcuts.spacing) { passed.append(reference) }
      next = self.expression(named: reference) ?? name(for: reference).flatMap(self.expression)
    }
    let color: CSSColor? = if case .literal(let color) = next { color } else { nil }
    for reference in passed { shortcuts.colors.withLock { $0[reference] = .some(color) } }
    return color
  }

  /// Adds a descendant's entries, which replace inherited ones of the same name.
  mutating func merge(_ entries: [(name: String, color: Written<ColorExpression>)]) {
    guard !entries.isEmpty else { return }
    var layer = Layer()
    let spelt = Set(entries.map(\.name))
    for (written, color) in entries {
      let name = name(for: written).flatMap { spelt.contains($0) ? nil : $0 } ?? written
      guard layer.expressions.updateValue(color.value, forKey: name) == nil,
        expression(named: name) == nil
      else { continue }
      layer.newNames.append(name)
      let folded = Spelling.folded(name)
      if layer.namesByFolding[folded] == nil { layer.namesByFolding[folded] = name }
    }
    layers.append(layer)
    count += layer.newNames.count
    shortcuts = Shortcuts()
  }

  /// Each cycle of aliases that one of `starts` leads to, as the names in it.
  func cycles(from starts: [String]) -> [[String]] {
    var visited: Set<String> = []
    return starts.compactMap { start in
      var chain: [String] = []
      var next = name(for: start)
      while let name = next, case .alias(let reference) = expression(named: name),
        visited.insert(name).inserted
      {
        chain.append(name)
        next = self.name(for: reference)
      }
      return next.flatMap(chain.firstIndex(of:)).map { Array(chain[$0...]) }
    }
  }
}
