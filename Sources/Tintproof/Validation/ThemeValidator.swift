/// Judges whether a theme is readable on every screen that can be drawn with it.
///
/// ```swift
/// let report = ThemeValidator().validate(try Theme(contentsOfFile: "acme.json"))
/// for finding in report.findings { print(finding) }
/// ```
public struct ThemeValidator: Sendable, Hashable {
  /// The level to judge at, or `nil` for each theme's own.
  public var level: ContrastLevel?

  /// Creates a validator. With a `level`, themes are judged as they would be drawn at that level:
  /// written roles stay, and companions are computed again.
  public init(level: ContrastLevel? = nil) {
    self.level = level
  }

  /// Checks every pair of each appearance that the theme draws, and that its tones stand apart.
  public func validate(_ theme: Theme) -> ValidationReport {
    var report = ValidationReport(
      findings: theme.provenance.warnings + theme.faultsFromCode)
    for appearance in theme.appearances {
      let review = SchemeReview(theme, appearance: appearance, level: level ?? theme.level)
      let pairs = review.checkedPairs
      let failing = pairs.filter { !review.passes($0) }
      report.checkedPairCount += pairs.count
      report.passingPairCount += pairs.count - failing.count
      report.findings += review.errors(for: failing)
      report.findings += review.toneWarnings(
        judgingText: !failing.contains { $0.foreground.part == .text })
    }
    return report
  }

}
