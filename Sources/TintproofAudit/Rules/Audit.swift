import Tintproof

/// The contrast rules for the text on a screen.
package struct Audit {
  /// The cells of one kind that appear in one pair of colours.
  package struct Group: Hashable {
    package let pair: DrawnPair
    package var kind: GlyphKind
    /// Whether a light or a dark palette supplied a colour. Nil if the input gives both exactly.
    package let appearance: Appearance?
    package let slots: SlotPair
  }

  /// How often a group was seen.
  struct Sighting {
    let group: Group
    /// The index of its first entry in the tally.
    let first: Int
    var count: Int = 0
  }

  package struct Outcome {
    package let faults: [AuditFault]
    /// What could not be checked, with errors first.
    package let gaps: [AuditGap]
    /// How many different pairs were checked.
    package let pairs: Int
    /// How many of them reach their ratio.
    package let passing: Int
    /// How many pairs and gaps are in the baseline or exempt in the theme.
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

  /// - Parameter inputGaps: What the caller knows that the tally does not, such as a crash.
  package func check(_ tally: TextTally, gaps inputGaps: [AuditGap] = []) -> Outcome {
    let sightings = sightings(in: tally)
    let checked = sightings.filter { $0.group.kind != .block }
    let failing = failing(among: checked)
    var matcher = BaselineMatcher(baseline, failingPairs: failing.count)
    let (faults, acceptedPairs) = faults(among: failing, in: tally, matcher: &matcher)
    let gaps =
      inputGaps + tally.blindSpots.map(AuditGap.init)
      + [
        paletteGap(in: tally), dimTextGap(in: tally), blockGap(among: sightings, in: tally),
        AuditGap(staleEntries: matcher.unused),
      ].compactMap(\.self)
    let open = gaps.filter { !baseline.accepts($0) }
    let pairs = Set(checked.lazy.map(\.group.pair)).count
    let failingPairs = Set(failing.lazy.map(\.group.pair))
    return Outcome(
      faults: faults,
      gaps: open.filter { $0.severity == .error } + open.filter { $0.severity != .error },
      pairs: pairs, passing: pairs - failingPairs.count,
      accepted: acceptedPairs + gaps.count - open.count)
  }

  /// A recording's own palette replaces a guess. One that the user gave is checked as well.
  package func palettes(for tally: TextTally) -> [TerminalScheme] {
    guard let recorded = tally.recordedPalette else { return palettes }
    return isPaletteAssumed ? [recorded] : [recorded] + palettes
  }

  func requiredRatio(for kind: GlyphKind) -> Double {
    kind == .text ? level.textRatio : level.lineRatio
  }

  // MARK: Pairs

  /// In order of first appearance.
  private func sightings(in tally: TextTally) -> [Sighting] {
    var sightings: [Sighting] = []
    var indexes: [Group: Int] = [:]
    for (first, entry) in tally.entries.enumerated() {
      for group in groups(of: entry.key, in: tally) {
        let index = indexes[group] ?? sightings.count
        if index == sightings.count {
          indexes[group] = index
          sightings.append(Sighting(group: group, first: first))
        }
        sightings[index].count += entry.count
      }
    }
    return sightings
  }

  /// One group for each pair of colours that the palettes give to `key`.
  private func groups(of key: TextTally.Key, in tally: TextTally) -> [Group] {
    var groups: [Group] = []
    for palette in palettes(for: tally) {
      let pair = DrawnPair(key, palette: palette, roundsTo256: roundsTo256)
      guard !groups.contains(where: { $0.pair == pair }) else { continue }
      let isKnown = key.isExact || palette == tally.recordedPalette
      groups.append(
        Group(
          pair: pair, kind: key.kind, appearance: isKnown ? nil : palette.appearance,
          slots: SlotPair(key)))
    }
    return groups
  }

  /// If words fail in a pair, the punctuation between them is not a second failure.
  private func failing(among sightings: [Sighting]) -> [Sighting] {
    let failing = sightings.filter { $0.group.pair.ratio < requiredRatio(for: $0.group.kind) }
    guard failing.contains(where: { $0.group.kind == .symbol }) else { return failing }
    let groups = Set(failing.lazy.map(\.group))
    return failing.filter { sighting in
      var words = sighting.group
      words.kind = .text
      return words == sighting.group || !groups.contains(words)
    }
  }

  private func faults(
    among failing: [Sighting], in tally: TextTally, matcher: inout BaselineMatcher
  ) -> (faults: [AuditFault], accepted: Int) {
    var faults: [AuditFault] = []
    var accepted: Set<DrawnPair> = []
    var hiddenSlots: Set<SlotPair> = []
    for sighting in failing {
      let group = sighting.group
      let isListed = matcher.accepts(group.pair, kind: group.kind)
      // Text in its background's slot is one fault, however many palettes show it.
      if group.isHiddenText, !hiddenSlots.insert(group.slots).inserted { continue }
      if isListed || exemptions.covers(group) {
        accepted.insert(group.pair)
      } else {
        faults.append(AuditFault(sighting, in: tally, audit: self))
      }
    }
    faults.sort { $0.sortKey < $1.sortKey }
    return (faults, accepted.subtracting(faults.lazy.map(\.group.pair)).count)
  }

  // MARK: Gaps

  /// The default text on the default background is the user's own choice, so it needs no palette.
  private func paletteGap(in tally: TextTally) -> AuditGap? {
    guard isPaletteAssumed, tally.recordedPalette == nil else { return nil }
    let index = tally.entries.firstIndex { entry in
      let slots = SlotPair(entry.key)
      return !entry.key.isExact && entry.key.kind != .block && !slots.isDefault && !slots.isSame
    }
    return index.map {
      AuditGap(
        .assumedPalette, "some colours depend on the terminal's palette, which is not known",
        detail: "they were only tried on a typical one",
        help: "give --palette a theme with the terminal's colours",
        at: AuditPlace(ofEntry: $0, in: tally))
    }
  }

  private func dimTextGap(in tally: TextTally) -> AuditGap? {
    tally.entries.firstIndex { $0.key.rendition.isDim && $0.key.kind != .block }.map {
      AuditGap(
        .dimText, "dim text was checked at full strength",
        detail: "each terminal fades it in its own way",
        help: "draw it in a colour that passes, and leave out the dim attribute",
        at: AuditPlace(ofEntry: $0, in: tally))
    }
  }

  /// A block in a colour that is also behind some text is the edge of that fill.
  private func blockGap(among sightings: [Sighting], in tally: TextTally) -> AuditGap? {
    let fills = Set(sightings.lazy.filter { $0.group.kind != .block }.map(\.group.pair.background))
    let faint = sightings.first { sighting in
      let pair = sighting.group.pair
      return sighting.group.kind == .block && pair.ratio < level.lineRatio
        && (!fills.contains(pair.foreground) || pair.foreground == pair.background)
        && !exemptions.covers(sighting.group)
    }
    return faint.map {
      AuditGap(
        .faintBlocks, "some block glyphs are too faint to be a chart or a bar",
        detail: "\($0.group.colors) is \(ContrastRatio($0.group.pair.ratio))",
        help: "if they show data, draw them at 3:1 or more",
        at: AuditPlace(ofEntry: $0.first, in: tally))
    }
  }
}

extension Audit.Group {
  /// Whether it is text that no palette can make readable.
  package var isHiddenText: Bool { kind == .text && slots.isSame }

  /// For example, `#777777 on #ffffff`, or `white on blue (#e5e5e5 on #2472c8)`.
  package var colors: String {
    guard slots.foreground != nil || slots.background != nil else { return pair.description }
    let front = slots.foreground?.description ?? pair.foreground.description
    let back = slots.background?.description ?? pair.background.description
    return "\(front) on \(back) (\(pair))"
  }
}
