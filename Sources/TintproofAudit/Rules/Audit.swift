import Tintproof

/// The contrast rules for the text on a screen.
package struct Audit {
  /// The cells of one kind that appear in one pair of colours.
  package struct Group: Hashable {
    package let pair: DrawnPair
    package let kind: GlyphKind
    /// Whether a light or a dark palette supplied a colour. Nil if the program set both exactly.
    package let appearance: Appearance?
  }

  package struct Outcome {
    package let faults: [AuditFault]
    /// How many different pairs were checked.
    package let pairs: Int
    /// How many pairs fail, but are in the baseline or exempt in the theme.
    package let accepted: Int
  }

  package let level: ContrastLevel
  /// Never empty.
  package var palettes: [TerminalScheme]
  /// Whether the palettes are common defaults and not the user's. A failure is then only a warning.
  let isPaletteAssumed: Bool
  let roundsTo256: Bool
  private let baseline: Baseline
  private let exemptions: Exemptions

  /// - Parameter theme: The theme that the program uses, whose exempt colours are accepted.
  package init(
    level: ContrastLevel, palettes: [TerminalScheme], isPaletteAssumed: Bool, roundsTo256: Bool,
    baseline: Baseline, theme: Theme?
  ) {
    self.level = level
    self.palettes = palettes
    self.isPaletteAssumed = isPaletteAssumed
    self.roundsTo256 = roundsTo256
    self.baseline = baseline
    exemptions = Exemptions(theme)
  }

  package func check(_ tally: TextTally) -> Outcome {
    let grouped = entriesByGroup(in: tally)
    var faults: [AuditFault] = []
    var accepted: Set<DrawnPair> = []
    for (group, entries) in grouped {
      let required = group.kind == .text ? level.textRatio : level.lineRatio
      // If words fail in this pair, do not report the punctuation between them as a second fault.
      let words = Group(pair: group.pair, kind: .text, appearance: group.appearance)
      guard group.pair.ratio < required, group == words || grouped[words] == nil else { continue }
      if baseline.accepts(group.pair, kind: group.kind)
        || exemptions.covers(group.pair.foreground, kind: group.kind)
      {
        accepted.insert(group.pair)
      } else {
        faults.append(AuditFault(group, entries: entries, required: required, in: self))
      }
    }
    return Outcome(
      faults: faults.sorted { $0.sortKey.lexicographicallyPrecedes($1.sortKey) },
      pairs: Set(grouped.keys.map(\.pair)).count,
      accepted: accepted.subtracting(faults.map(\.group.pair)).count)
  }

  private func entriesByGroup(in tally: TextTally) -> [Group: [TextTally.Entry]] {
    var grouped: [Group: [TextTally.Entry]] = [:]
    // A recording's own palette replaces a guess. One that the user gave is checked as well.
    let palettes = isPaletteAssumed && tally.recordedPalette != nil ? [] : palettes
    for entry in tally.entries {
      func group(on palette: TerminalScheme, appearance: Appearance?) -> Group {
        Group(
          pair: DrawnPair(entry.key, palette: palette, roundsTo256: roundsTo256),
          kind: entry.key.kind, appearance: appearance)
      }
      let isExact = entry.key.isExact
      var groups = palettes.prefix(isExact ? 1 : palettes.count).map {
        group(on: $0, appearance: isExact ? nil : $0.appearance)
      }
      if let recorded = tally.recordedPalette {
        let own = group(on: recorded, appearance: nil)
        groups = groups.filter { $0.pair != own.pair } + [own]
      }
      for group in Set(groups) { grouped[group, default: []].append(entry) }
    }
    return grouped
  }
}

/// The colours of a theme's exempt roles, as written and as drawn with 256 colours.
private struct Exemptions {
  /// Disabled text, decoration and shadows.
  private var inks: Set<Color> = []
  /// Surfaces and fills, which are the foreground of end caps.
  private var grounds: Set<Color> = []

  init(_ theme: Theme?) {
    guard let theme else { return }
    for appearance in theme.appearances {
      let scheme = theme[appearance]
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

extension ColorPair {
  /// Disabled text, decoration and shadows on each surface, which need no contrast ratio.
  package static let exempt: [ColorPair] =
    Surface.all.map(Ground.surface).flatMap {
      [ColorPair(Ink.disabled, on: $0), ColorPair(Stroke.border, on: $0), .shadow(on: $0)]
    } + [.behindDialog]
}
