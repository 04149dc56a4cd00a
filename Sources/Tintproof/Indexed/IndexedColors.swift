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

  /// Chooses indexes for every pair of `scheme`.
  public init(_ scheme: ColorScheme, level: ContrastLevel) {
    self.scheme = scheme
    indexes = Array(repeating: SIMD4(repeating: 16), count: scheme.entries.count)

    let surfaces = IndexChoice.surfaces(Surface.all.map { scheme[$0.role] }, level: level)
    for (surface, choice) in zip(Surface.all, surfaces) { assign(choice, to: surface.role) }

    for ground in scheme.tones.map(Ground.fill) + [.selection] {
      let labelRole = ColorPair(Ink.text, on: ground).foreground
      let fill = IndexChoice.fill(
        scheme[ground.role], label: scheme[labelRole], among: surfaces, level: level)
      assign(fill, to: ground.role)
      assign(.foreground(scheme[labelRole], on: fill, ratio: level.textRatio), to: labelRole)
    }

    let scrim = IndexChoice(nearestTo: scheme[.scrim])
    assign(scrim, to: .scrim)
    assign(IndexChoice(nearestTo: scheme[.shadow]), to: .shadow)
    assign(.foreground(scheme[.textDisabled], on: scrim, ratio: nil), to: .textDisabled)

    func assignOnSurfaces(_ roles: [ColorRole], grayUnder chroma: Double) {
      for role in roles {
        let ratio = role.requiredRatio(at: level)
        for (place, surface) in surfaces.enumerated() {
          let choice = IndexChoice.foreground(
            scheme[role], on: surface, ratio: ratio, grayUnder: chroma)
          indexes[scheme.slot(of: role)][place] = choice.entry.index
        }
      }
    }
    assignOnSurfaces(Self.neutrals, grayUnder: IndexChoice.neutralChroma)
    assignOnSurfaces([.link, .focus] + scheme.tones.map(\.text), grayUnder: IndexChoice.toneChroma)
  }

  /// The indexes to draw a pair with. A ground has the same index in all its pairs.
  public subscript(pair: ColorPair) -> (foreground: UInt8, background: UInt8) {
    // The surfaces have the first three slots.
    let ground = scheme.slot(of: pair.background)
    let foreground = indexes[scheme.slot(of: pair.foreground)][min(ground, Self.offSurface)]
    return (foreground, indexes[ground][Self.offSurface])
  }

  private mutating func assign(_ choice: IndexChoice, to role: ColorRole) {
    indexes[scheme.slot(of: role)] = SIMD4(repeating: choice.entry.index)
  }
}
