import Tintproof

/// The pairs that a theme's exempt roles make, as written and as drawn with 256 colours.
struct Exemptions {
  /// Disabled text on a surface, or behind a dialog.
  private var words: Set<DrawnPair> = []
  /// Those, and decoration, shadows, end caps and charts' seams, none of which may hold a letter.
  private var symbols: Set<DrawnPair> = []

  private static let chartStrokes: [Stroke] =
    (1...ColorRole.builtIn.count { $0.group == .charts }).map(Stroke.chart)

  init(_ theme: Theme?) {
    guard let theme else { return }
    for appearance in theme.appearances {
      let scheme = theme[appearance]
      let indexed = IndexedColors(scheme, level: theme.level)
      func drawn(_ pair: ColorPair) -> [DrawnPair] {
        let exact = DrawnPair(
          foreground: scheme[pair.foreground], background: scheme[pair.background])
        let indexes = indexed[pair]
        return [
          exact, exact.roundedByTerminal,
          DrawnPair(
            foreground: Color(xtermIndex: indexes.foreground),
            background: Color(xtermIndex: indexes.background)),
        ]
      }
      words.formUnion(ColorPair.exempt.filter { $0.foreground == .textDisabled }.flatMap(drawn))
      let grounds = Surface.all.map(Ground.surface) + scheme.tones.map(Ground.fill) + [.selection]
      let edges = grounds.flatMap { shape in grounds.map { ColorPair.edge(of: shape, on: $0) } }
      symbols.formUnion((ColorPair.exempt + edges).flatMap(drawn))
      // Where two series of a chart meet in a cell, each has the colour that it has on the surface.
      for surface in Surface.all {
        let series = Self.chartStrokes.map { drawn(ColorPair($0, on: .surface(surface))) }
        symbols.formUnion(
          series.flatMap { lower in series.flatMap { zip(lower, $0) } }
            .map { DrawnPair(foreground: $0.foreground, background: $1.foreground) })
      }
    }
  }

  /// An app that leaves the terminal's own background in place is exempt on that too.
  func covers(_ group: Audit.Group) -> Bool {
    let pairs = group.kind == .text ? words : symbols
    guard group.slots.background == .defaultBackground else { return pairs.contains(group.pair) }
    return pairs.contains { $0.foreground == group.pair.foreground }
  }
}

extension ColorPair {
  /// Disabled text, decoration and shadows on each surface, which need no contrast ratio.
  package static let exempt: [ColorPair] =
    Surface.all.map(Ground.surface).flatMap {
      [ColorPair(Ink.disabled, on: $0), ColorPair(Stroke.border, on: $0), .shadow(on: $0)]
    } + [.behindDialog]
}
