import Tintproof

/// Finds the tokens whose names fit a role, best first.
struct RoleCandidates {
  private typealias Numbered = (place: Int, entry: TokenIndex.Entry)

  /// Tokens with the same concepts differ only in their numbers, so each group is one ramp.
  private let groups: [Concepts: [Numbered]]

  init(_ index: TokenIndex) {
    let known = index.entries.enumerated().lazy
      .filter { !$0.element.meaning.concepts.overlaps([.unknown, .component, .state, .inverse]) }
      .map { Numbered($0.offset, $0.element) }
    groups = Dictionary(grouping: known, by: \.entry.meaning.concepts)
  }

  /// - Parameter fill: The name that was matched to the fill of the role's tone.
  func entries(for role: ColorRole, fill: TokenName?) -> [TokenIndex.Entry] {
    let named = entries(fitting: RoleRules.rules(for: role, fill: fill), word: role.name)
    // Of a red `warn` and an orange one, the orange is the warning.
    func isUnusual(_ entry: TokenIndex.Entry) -> Bool {
      entry.opaqueColor.map { !ColorEvidence.isCustomary($0, for: role) } ?? false
    }
    return named.filter { !isUnusual($0) } + named.filter(isUnusual)
  }

  private func entries(fitting rules: [RoleRule], word: String) -> [TokenIndex.Entry] {
    rules.flatMap { rule in
      let ranked = groups.filter { rule.fits($0.key) }.values.flatMap {
        ranks(of: $0, for: rule, word: word)
      }
      let entries = ranked.sorted { $0.rank.lexicographicallyPrecedes($1.rank) }.map(\.entry)
      // Of `brand.red` and `brand.blue`, the names do not say which is the brand.
      let isAmbiguous = rule.needs.contains(.hue) && Set(entries.map(\.opaqueColor)).count > 1
      return isAmbiguous ? [] : entries
    }
  }

  /// Prefers a name that says less, the best step, a token for this mode, a name with no prefix,
  /// the role's own `word` over a synonym, and then the first in the file.
  private func ranks(of group: [Numbered], for rule: RoleRule, word: String) -> [(
    rank: [Int], entry: TokenIndex.Entry
  )] {
    let last = group.compactMap(\.entry.meaning.step).max() ?? 0
    return group.compactMap { place, entry in
      guard let distance = distance(of: entry, from: rule.step, last: last) else { return nil }
      let extra = entry.meaning.concepts.subtracting([rule.needs, .base]).count
      let flaws = [
        entry.appearance == nil, entry.hasPrefix, !entry.words.contains { $0.text == word },
      ]
      return ([extra, distance] + flaws.map { $0 ? 1 : 0 } + [place], entry)
    }
  }

  /// How far a token is from the wanted step, in a ramp that ends at `last`. It is nil for a token
  /// that does not fit.
  private func distance(of entry: TokenIndex.Entry, from wanted: RoleRule.Step, last: Int) -> Int? {
    let step = entry.meaning.step
    switch wanted {
    case .absent: return step == nil ? 0 : nil
    case .exactly(let number): return step == number ? 0 : nil
    case .radix(let number): return step == number && last == 12 ? 0 : nil
    case .ramp:
      guard let step else { return nil }
      // Tailwind's ramps are named for step 500 and Radix's for step 9. A few numbers are ranks.
      if let usual = [500, 600].firstIndex(of: step) { return usual }
      if last == 12, step == 9 { return 0 }
      if last <= 4 { return step }
      return 1000 - Int(1000 * (entry.opaqueColor?.fitnessForButton ?? -1))
    }
  }
}

extension TokenIndex.Entry {
  /// The token's colour, if it can be read and is opaque.
  var opaqueColor: Color? {
    guard case .success(let color) = token.color, color.alpha == 1 else { return nil }
    return color.opaque
  }
}

extension Color {
  /// Highest for a vivid colour of medium lightness, and always under 0.5.
  var fitnessForButton: Double {
    let shade = oklch
    return shade.chroma - abs(shade.lightness - 0.55) / 2
  }
}
