import Tintproof
import TintproofJSON

/// A pair of colours that is hard to read, and where it was seen.
///
/// A gradient can have many more faults than a report lists, so the wording is computed on demand.
package struct AuditFault {
  package let group: Audit.Group
  /// Where the pair first appeared.
  package let place: AuditPlace
  package let count: Int
  package let required: Double
  private let level: ContrastLevel
  private let isGuess: Bool
  private let roundsTo256: Bool

  init(_ sighting: Audit.Sighting, in tally: TextTally, audit: Audit) {
    group = sighting.group
    place = AuditPlace(ofEntry: sighting.first, in: tally)
    count = sighting.count
    required = audit.requiredRatio(for: group.kind)
    level = audit.level
    isGuess = audit.isPaletteAssumed && group.appearance != nil && !group.isHiddenText
    roundsTo256 = audit.roundsTo256
  }

  package var severity: Finding.Severity { group.kind == .text && !isGuess ? .error : .warning }

  package var message: String {
    let terminal =
      group.isHiddenText
      ? " on any palette"
      : group.appearance.map { isGuess ? " on a typical \($0) terminal" : " in \($0)" } ?? ""
    let rule = group.kind == .text ? "\(level.rawValue) needs" : "a symbol or line needs"
    return "\(group.colors) is \(ContrastRatio(group.pair.ratio))\(terminal); "
      + "\(rule) \(JSONValue.number(required).text()):1"
  }

  /// A foreground that passes, if any does on this background.
  package var suggestion: Color? {
    let requirement = ContrastRequirement(required, on: group.pair.background)
    return roundsTo256
      ? requirement.nearestIndexed(to: group.pair.foreground)
      : requirement.nearest(to: group.pair.foreground)
  }

  package var help: String {
    if group.isHiddenText { return "use different colours for the text and its background" }
    guard let suggestion else { return "no colour passes on this background, so change that" }
    let ratio = ContrastRatio(suggestion.contrast(with: group.pair.background))
    let slot = group.slots.foreground.map { "use a colour other than \($0), or " } ?? ""
    return "\(slot)draw it in \(suggestion) (\(ratio))"
  }

  /// Sorts errors first, then words, then by position. The other fields make the order stable.
  var sortKey: (Int, Int, Int, Int, UInt64, Int) {
    let colors = UInt64(group.pair.foreground.rgb) << 24 | UInt64(group.pair.background.rgb)
    return (
      severity == .error ? 0 : group.kind == .text ? 1 : 2, place.line, place.column,
      group.appearance.map { $0 == .light ? 1 : 2 } ?? 0, colors, place.entry ?? 0
    )
  }
}
