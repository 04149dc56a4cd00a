/// A scheme's colours for a 256-colour terminal, chosen so that every pair keeps its ratio.
///
/// Rounding each colour by itself breaks pairs that only just pass: white on `#D54407` falls from
/// 4.50:1 to 3.80:1. Here backgrounds are chosen first, and each foreground is then the nearest
/// index that passes on its background. Only indexes 16–255 are used, because people change the
/// others.
public struct IndexedColors: Sendable, Hashable {
  private let scheme: ColorScheme
  private let content: ContentIndexes
  /// For each slot of the scheme, the index on each surface in turn and then on any other
  /// background.
  private var indexes: [SIMD4<UInt8>]

  private static let offSurface: Int = 3
  /// In order of priority.
  private static let statuses: [Tone] = [.error, .success, .warning, .info]

  /// Chooses indexes for every pair of `scheme`.
  public init(_ scheme: ColorScheme, level: ContrastLevel) {
    self.scheme = scheme
    indexes = Array(repeating: SIMD4(repeating: 16), count: scheme.entries.count)

    let surfaces = IndexChoice.surfaces(Surface.all.map { scheme[$0.role] }, level: level)
    content = ContentIndexes(scheme, level: level, surfaces: surfaces)
    for (surface, choice) in zip(Surface.all, surfaces) { assign(choice, to: surface.role) }

    assignFills(among: surfaces, level: level)

    for role in scheme.coreRoles where role.use == .backdrop || role.use == .exempt {
      assign(IndexChoice(nearestTo: scheme[role]), to: role)
    }
    let scrim = IndexChoice(nearestTo: scheme[.scrim])
    assign(.foreground(scheme[.textDisabled], on: scrim, ratio: nil), to: .textDisabled)

    for (place, surface) in surfaces.enumerated() {
      assignForegrounds(on: surface, at: place, level: level)
    }
  }

  /// The indexes to draw a pair with. A background has the same index in all its pairs.
  public subscript(pair: ColorPair) -> (foreground: UInt8, background: UInt8) {
    if pair.isHueOnSelection {
      let selection = index(ofBackground: .selection)
      return (content.foreground(pair.foreground, onSelection: selection), selection)
    }
    if pair.foreground.isContent || pair.background.isContent { return contentIndexes(of: pair) }
    // The surfaces have the first three slots.
    let ground = scheme.slot(of: pair.background)
    let foreground = indexes[scheme.slot(of: pair.foreground)][min(ground, Self.offSurface)]
    return (foreground, indexes[ground][Self.offSurface])
  }

  private func contentIndexes(of pair: ColorPair) -> (foreground: UInt8, background: UInt8) {
    let isEdge = [.surface, .fill, .ground].contains(pair.foreground.use)
    let foreground =
      isEdge
      ? index(ofBackground: pair.foreground)
      : content.foreground(pair.foreground, on: pair.background)
    return (foreground, index(ofBackground: pair.background))
  }

  private func index(ofBackground role: ColorRole) -> UInt8 {
    role.isContent
      ? content.background(role).entry.index : indexes[scheme.slot(of: role)][Self.offSurface]
  }

  /// Fills are chosen in order of priority, and each must differ from the earlier ones. Declared
  /// tones need not differ from each other, since there can be more of them than indexes.
  private mutating func assignFills(among surfaces: [IndexChoice], level: ContrastLevel) {
    let tones = [.primary] + Self.statuses + [.accent]
    let others = scheme.coreRoles.filter { $0.isLabel && !tones.map(\.label).contains($0) }
    var taken = surfaces
    for label in tones.map(\.label) + others {
      guard let role = label.source else { continue }
      let purpose: IndexChoice.Purpose =
        role.tone.map { Self.statuses.contains($0) ? .status : .brand } ?? .tint
      let fill = IndexChoice.fill(
        scheme[role], label: scheme[label], for: purpose, apartFrom: taken, level: level)
      if role.isBuiltIn { taken.append(fill) }
      assign(fill, to: role)
      assign(.foreground(scheme[label], on: fill, ratio: level.textRatio), to: label)
    }
  }

  private mutating func assignForegrounds(
    on surface: IndexChoice, at place: Int, level: ContrastLevel
  ) {
    @discardableResult
    func choose(
      _ role: ColorRole, for purpose: IndexChoice.Purpose,
      penalizing penalty: (IndexChoice) -> Double = { _ in 0 }
    ) -> IndexChoice {
      let choice = IndexChoice.foreground(
        scheme[role], on: surface, ratio: role.requiredRatio(at: level), for: purpose,
        penalizing: penalty)
      indexes[scheme.slot(of: role)][place] = choice.entry.index
      return choice
    }
    let roles = scheme.coreRoles.filter { [.text, .line, .exempt].contains($0.use) }
    for role in roles where role.source == nil { choose(role, for: .neutral) }

    // Few dark entries have a hue, and most of the warm ones are red. Only the error tone should
    // look red.
    let error = choose(.errorText, for: .status)
    var statuses = [error]
    for tone in Self.statuses.dropFirst() {
      let choice = choose(tone.text, for: .status) { choice in
        statuses.allSatisfy(choice.staysDistinct) && !choice.takesHue(of: error) ? 0 : 0.5
      }
      statuses.append(choice)
    }
    for role in roles where role.source != nil && role.tone.map(Self.statuses.contains) != true {
      choose(role, for: .brand) { choice in
        // A red brand would rather share the error's red than stop being red.
        if choice.takesHue(of: error) || choice.turnsRedMagenta { return 0.06 }
        return choice.staysDistinct(from: error) ? 0 : 0.02
      }
    }
  }

  private mutating func assign(_ choice: IndexChoice, to role: ColorRole) {
    indexes[scheme.slot(of: role)] = SIMD4(repeating: choice.entry.index)
  }
}
