import Tintproof
import TintproofVT

/// The rules by which a screen is judged.
struct Audit {
  /// The cells of one kind that appear in one pair of colours.
  struct Group: Hashable {
    let pair: DrawnPair
    let kind: GlyphKind
    /// The side whose palette gave a colour, or nil if the program named both exactly.
    let appearance: Appearance?
  }

  struct Outcome {
    var faults: [AuditFault] = []
    var pairs: Int = 0
    /// Pairs that fail, but that the baseline or the theme excuses.
    var accepted: Int = 0
  }

  let level: ContrastLevel
  /// At least one.
  var palettes: [TerminalScheme]
  /// Whether the palettes are typical ones, on which a failure is only a warning.
  let guessesPalette: Bool
  let rounds: Bool
  let baseline: Baseline
  let exemptions: Exemptions

  func judge(_ census: Census) -> Outcome {
    let sightings = sightings(in: census)
    var (faults, accepted): ([AuditFault], Set<DrawnPair>) = ([], [])
    for (group, entries) in sightings {
      let required = group.kind == .text ? level.textRatio : level.lineRatio
      // Punctuation among unreadable words is the same fault.
      let words = Group(pair: group.pair, kind: .text, appearance: group.appearance)
      guard group.pair.ratio < required, group == words || sightings[words] == nil else { continue }
      if baseline.accepts(group.pair, kind: group.kind)
        || exemptions.covers(group.pair.foreground, kind: group.kind)
      {
        accepted.insert(group.pair)
      } else {
        faults.append(AuditFault(group, entries: entries, required: required, in: self))
      }
    }
    return Outcome(
      faults: faults.sorted { $0.rank.lexicographicallyPrecedes($1.rank) },
      pairs: Set(sightings.keys.map(\.pair)).count,
      accepted: accepted.subtracting(faults.map(\.group.pair)).count)
  }

  private func sightings(in census: Census) -> [Group: [Census.Entry]] {
    var sightings: [Group: [Census.Entry]] = [:]
    for entry in census.entries {
      let pen = entry.key.pen
      let isExact = pen.foreground.known != nil && pen.background.known != nil
      let groups = palettes.prefix(isExact ? 1 : palettes.count).map { palette in
        Group(
          pair: DrawnPair(pen, palette: palette, rounds: rounds), kind: entry.key.kind,
          appearance: isExact ? nil : palette.appearance)
      }
      for group in Set(groups) { sightings[group, default: []].append(entry) }
    }
    return sightings
  }
}
