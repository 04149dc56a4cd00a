/// A scheme's colours for a 256-colour terminal, chosen so that every pair keeps its ratio.
///
/// Rounding each colour by itself breaks pairs that only just pass: white on `#D54407` falls from
/// 4.50:1 to 3.80:1. Here grounds are chosen first, and each foreground is then the nearest index
/// that passes on its ground. Only indexes 16–255 are used, because people change the others.
public struct IndexedColors: Sendable, Hashable {
  private let scheme: ColorScheme
  /// For each slot of the scheme, the index on each surface in turn and then on any other ground.
  private var indexes: [SIMD4<UInt8>]

  private static let offSurface: Int = 3
  private static let neutrals: [ColorRole] = [
    .text, .textMuted, .textDisabled, .border, .borderStrong, .shadow,
  ]
  /// In the order in which they choose.
  private static let statuses: [Tone] = [.error, .success, .warning, .info]

  /// Chooses indexes for every pair of `scheme`.
  public init(_ scheme: ColorScheme, level: ContrastLevel) {
    self.scheme = scheme
    indexes = Array(repeating: SIMD4(repeating: 16), count: scheme.entries.count)

    let surfaces = IndexChoice.surfaces(Surface.all.map { scheme[$0.role] }, level: level)
    for (surface, choice) in zip(Surface.all, surfaces) { assign(choice, to: surface.role) }

    assignFills(among: surfaces, level: level)

    let scrim = IndexChoice(nearestTo: scheme[.scrim])
    assign(scrim, to: .scrim)
    assign(IndexChoice(nearestTo: scheme[.shadow]), to: .shadow)
    assign(.foreground(scheme[.textDisabled], on: scrim, ratio: nil), to: .textDisabled)

    for (place, surface) in surfaces.enumerated() {
      assignForegrounds(on: surface, at: place, level: level)
    }
  }

  /// The indexes to draw a pair with. A ground has the same index in all its pairs.
  public subscript(pair: ColorPair) -> (foreground: UInt8, background: UInt8) {
    // The surfaces have the first three slots.
    let ground = scheme.slot(of: pair.background)
    let foreground = indexes[scheme.slot(of: pair.foreground)][min(ground, Self.offSurface)]
    return (foreground, indexes[ground][Self.offSurface])
  }

  /// Earlier fills have first choice, and later ones keep clear of them. Declared tones do not
  /// keep clear of each other, since there can be more of them than indexes.
  private mutating func assignFills(among surfaces: [IndexChoice], level: ContrastLevel) {
    let builtIn = ([.primary] + Self.statuses + [.accent]).map(Ground.fill) + [.selection]
    var taken = surfaces
    for ground in builtIn + scheme.declaredTones.map(Ground.fill) {
      let label = ColorPair(Ink.text, on: ground).foreground
      let purpose: IndexChoice.Purpose =
        ground.role.tone.map { Self.statuses.contains($0) ? .status : .brand } ?? .tint
      let fill = IndexChoice.fill(
        scheme[ground.role], label: scheme[label], for: purpose, apartFrom: taken, level: level)
      if builtIn.contains(ground) { taken.append(fill) }
      assign(fill, to: ground.role)
      assign(.foreground(scheme[label], on: fill, ratio: level.textRatio), to: label)
    }
  }

  private mutating func assignForegrounds(
    on surface: IndexChoice, at place: Int, level: ContrastLevel
  ) {
    @discardableResult
    func choose(
      _ role: ColorRole, for purpose: IndexChoice.Purpose,
      charging charge: (IndexChoice) -> Double = { _ in 0 }
    ) -> IndexChoice {
      let choice = IndexChoice.foreground(
        scheme[role], on: surface, ratio: role.requiredRatio(at: level), for: purpose,
        charging: charge)
      indexes[scheme.slot(of: role)][place] = choice.entry.index
      return choice
    }
    for role in Self.neutrals { choose(role, for: .neutral) }

    // Few dark entries have a hue, and most of the warm ones are red. Only an error may look it.
    let error = choose(.errorText, for: .status)
    var statuses = [error]
    for tone in Self.statuses.dropFirst() {
      let choice = choose(tone.text, for: .status) { choice in
        statuses.allSatisfy(choice.staysApart) && !choice.takesHue(of: error) ? 0 : 0.5
      }
      statuses.append(choice)
    }
    for role in [.link, .focus] + scheme.tones.filter({ !Self.statuses.contains($0) }).map(\.text) {
      choose(role, for: .brand) { choice in
        choice.takesHue(of: error) ? 0.06 : choice.staysApart(from: error) ? 0 : 0.02
      }
    }
  }

  private mutating func assign(_ choice: IndexChoice, to role: ColorRole) {
    indexes[scheme.slot(of: role)] = SIMD4(repeating: choice.entry.index)
  }
}
