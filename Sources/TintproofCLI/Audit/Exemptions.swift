import Tintproof
import TintproofVT

/// The colours of a theme's exempt roles, as written and as drawn with 256 colours.
struct Exemptions {
  /// Disabled text, decoration and shadows.
  private var inks: Set<Color> = []
  /// Surfaces and fills, in which an end cap is drawn.
  private var grounds: Set<Color> = []

  init(_ theme: Theme?) {
    guard let theme else { return }
    for side in theme.appearances {
      let scheme = theme[side]
      let indexed = IndexedColors(scheme, level: theme.level)
      func colors(of pair: ColorPair) -> [Color] {
        [scheme[pair.foreground], Color(xtermIndex: indexed[pair].foreground)]
      }
      let surfaces = Surface.all.map(Ground.surface)
      inks.formUnion(ColorPair.exempt.flatMap(colors))
      let shapes = surfaces + scheme.tones.map(Ground.fill) + [.selection]
      grounds.formUnion(shapes.flatMap { colors(of: .edge(of: $0, on: $0)) })
    }
  }

  func covers(_ color: Color, kind: GlyphKind) -> Bool {
    inks.contains(color) || (kind == .symbol && grounds.contains(color))
  }
}
