import Tintproof
import TintproofJSON
import TintproofVT

/// A pair of colours that is hard to read, and where it was seen.
struct AuditFault {
  let group: Audit.Group
  /// The first sighting.
  let first: Census.Entry
  let count: Int
  let required: Double
  let severity: Finding.Severity
  let message: String
  /// A foreground that passes, if any does on this background.
  let suggestion: Color?

  /// - Parameter entries: At least one.
  init(_ group: Audit.Group, entries: [Census.Entry], required: Double, in audit: Audit) {
    self.group = group
    self.required = required
    first = entries[0]
    count = entries.reduce(0) { $0 + $1.count }
    let isGuess = audit.guessesPalette && group.appearance != nil
    severity = group.kind == .text && !isGuess ? .error : .warning
    let pair = group.pair
    let place = group.appearance.map { isGuess ? " on a typical \($0) terminal" : " in \($0)" }
    let rule = group.kind == .text ? "\(audit.level.rawValue) needs" : "a symbol or line needs"
    message =
      "\(pair.foreground) on \(pair.background) is \(ContrastRatio(pair.ratio))\(place ?? ""); "
      + "\(rule) \(JSONValue.number(required).text()):1"
    let requirement = ContrastRequirement(required, on: pair.background)
    suggestion =
      audit.rounds
      ? requirement.nearestIndexed(to: pair.foreground)
      : requirement.nearest(to: pair.foreground)
  }

  /// Errors first, then words, then in reading order. The rest only makes the order repeatable.
  var rank: [Int] {
    [
      severity == .error ? 0 : 1, group.kind == .text ? 0 : 1, first.line, first.column,
      group.appearance.map { $0 == .light ? 1 : 2 } ?? 0, Int(group.pair.foreground.rgb),
      Int(group.pair.background.rgb),
    ]
  }

  /// `7 letters or digits, first at line 3, column 9`.
  var extent: String {
    let letters = count == 1 ? "1 letter or digit" : "\(count) letters or digits"
    let cells = group.kind == .text ? letters : .count(count, "symbol")
    return "\(cells), \(count == 1 ? "" : "first ")at line \(first.line), column \(first.column)"
  }

  var help: String {
    guard let suggestion else { return "no colour passes on this background, so change that" }
    let ratio = ContrastRatio(suggestion.contrast(with: group.pair.background))
    return "draw it in \(suggestion) (\(ratio))"
  }
}
