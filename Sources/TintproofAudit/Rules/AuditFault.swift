import Tintproof
import TintproofJSON

/// A pair of colours that is hard to read, and where it was seen.
package struct AuditFault {
  package let group: Audit.Group
  /// Where the pair first appeared.
  package let first: TextTally.Entry
  package let count: Int
  package let required: Double
  package let severity: Finding.Severity
  package let message: String
  /// A foreground that passes, if any does on this background.
  package let suggestion: Color?

  /// - Parameter entries: At least one.
  init(_ group: Audit.Group, entries: [TextTally.Entry], required: Double, in audit: Audit) {
    self.group = group
    self.required = required
    first = entries[0]
    count = entries.reduce(0) { $0 + $1.count }
    let isGuess = audit.isPaletteAssumed && group.appearance != nil
    severity = group.kind == .text && !isGuess ? .error : .warning
    let pair = group.pair
    let place = group.appearance.map { isGuess ? " on a typical \($0) terminal" : " in \($0)" }
    let rule = group.kind == .text ? "\(audit.level.rawValue) needs" : "a symbol or line needs"
    message =
      "\(pair.foreground) on \(pair.background) is \(ContrastRatio(pair.ratio))\(place ?? ""); "
      + "\(rule) \(JSONValue.number(required).text()):1"
    let requirement = ContrastRequirement(required, on: pair.background)
    suggestion =
      audit.roundsTo256
      ? requirement.nearestIndexed(to: pair.foreground)
      : requirement.nearest(to: pair.foreground)
  }

  /// Sorts errors first, then words, then by position. The other fields make the order stable.
  var sortKey: [Int] {
    [
      severity == .error ? 0 : 1, group.kind == .text ? 0 : 1, first.line, first.column,
      group.appearance.map { $0 == .light ? 1 : 2 } ?? 0, Int(group.pair.foreground.rgb),
      Int(group.pair.background.rgb),
    ]
  }

  package var help: String {
    guard let suggestion else { return "no colour passes on this background, so change that" }
    let ratio = ContrastRatio(suggestion.contrast(with: group.pair.background))
    return "draw it in \(suggestion) (\(ratio))"
  }
}
