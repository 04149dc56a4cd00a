/// A scheme's colours for a 256-colour terminal, chosen so that every pair keeps its ratio.
///
/// Rounding each colour by itself breaks pairs that only just pass: white on `#D54407` falls from
/// 4.50:1 to 3.80:1. Here grounds are chosen first, and each foreground is then the nearest index
/// that passes on its ground. Only indexes 16–255 are used, because people change the others.
public struct IndexedColors: Sendable, Hashable {
  private let scheme: ColorScheme
  /// By slot: the index of a ground, or of a foreground anywhere but on a surface.
  private var indexes: [UInt8]
  /// By slot times three, plus the surface: the index of a role on that surface.
  private var indexesOnSurfaces: [UInt8]

  /// Chooses indexes for every pair of `scheme`.
  public init(_ scheme: ColorScheme, level: ContrastLevel) {
    var chooser = IndexChooser(scheme: scheme, level: level)
    self.scheme = scheme
    indexes = scheme.roles.map { chooser.index(of: $0) }
    indexesOnSurfaces = scheme.roles.flatMap { chooser.indexesOnSurfaces(of: $0) }
  }

  /// The indexes to draw a pair with. A ground has the same index in all its pairs.
  public subscript(pair: ColorPair) -> (foreground: UInt8, background: UInt8) {
    let (foreground, background) = (
      scheme.slot(of: pair.foreground), scheme.slot(of: pair.background)
    )
    // The surfaces have the first three slots.
    let index =
      background < 3 ? indexesOnSurfaces[foreground * 3 + background] : indexes[foreground]
    return (index, indexes[background])
  }
}
