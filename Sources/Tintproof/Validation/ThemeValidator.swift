/// Judges whether a theme is readable on every screen that can be drawn with it.
///
/// ```swift
/// let report = ThemeValidator().validate(theme)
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
      findings: theme.provenance.warnings + ansiErrors(in: theme) + iconErrors(in: theme))
    for appearance in theme.appearances {
      let review = SchemeReview(theme, appearance: appearance, level: level ?? theme.level)
      let pairs = review.checkedPairs
      let failing = pairs.filter { !review.passes($0) }
      report.checkedPairs += pairs.count
      report.passingPairs += pairs.count - failing.count
      report.findings += review.errors(for: failing)
      report.findings += review.toneWarnings(
        judgingText: !failing.contains { $0.foreground.part == .text })
    }
    return report
  }

  /// The loader refuses these icons, but code can set them.
  private func iconErrors(in theme: Theme) -> [Finding] {
    guard !theme.icons.isEmpty else { return [] }
    var spellings: Set<String> = []
    return theme.icons.sorted { $0.key < $1.key }.compactMap { name, glyph in
      let isNew = spellings.insert(Spelling.folded(name)).inserted
      guard !isNew || !glyph.isOnePrintableCharacter || glyph.trimmed != glyph else { return nil }
      let fault =
        isNew
        ? "must be one printable character, not \(glyph.quotedForMessage)"
        : "is set twice, in different spellings"
      return Finding(
        severity: .error, code: .invalidValue, message: "the icon \(name.quotedForMessage) \(fault)"
      )
    }
  }

  /// No file can hold a palette of the wrong length, but code can set one.
  private func ansiErrors(in theme: Theme) -> [Finding] {
    Appearance.allCases.compactMap { side in
      guard let count = theme.ansi[side]?.count, count != ANSIColors.count else { return nil }
      return Finding(
        severity: .error, code: .invalidValue,
        message: "ansi.\(side.rawValue) must have \(ANSIColors.count) colours, not \(count)")
    }
  }
}
