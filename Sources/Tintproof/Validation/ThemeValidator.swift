import TintproofUnicode

/// Checks that a theme is readable on every screen that can be drawn with it.
///
/// ```swift
/// let report = ThemeValidator().validate(try Theme(contentsOfFile: "acme.json"))
/// for finding in report.findings { print(finding) }
/// ```
public struct ThemeValidator: Sendable, Hashable {
  /// The level to validate at, or `nil` for each theme's own.
  public var level: ContrastLevel?

  /// Creates a validator. With a `level`, themes are validated as they would be drawn at that
  /// level: written roles stay, and companions are computed again.
  public init(level: ContrastLevel? = nil) {
    self.level = level
  }

  /// Checks every pair of each appearance that the theme draws, and that its tones are distinct.
  public func validate(_ theme: Theme) -> ValidationReport {
    var report = validateLoaded(theme)
    report.findings = theme.provenance.warnings + report.findings
    return report
  }

  /// The same without the warnings from loading, for a caller that has them already.
  func validateLoaded(_ theme: Theme) -> ValidationReport {
    var report = ValidationReport(findings: theme.unsavableValueErrors + theme.markWarnings)
    for appearance in theme.appearances {
      let validator = SchemeValidator(theme, appearance: appearance, level: level ?? theme.level)
      let failing = validator.failingPairs
      report.checkedPairCount += validator.checkedPairCount
      report.passingPairCount += validator.checkedPairCount - failing.count
      report.findings += validator.errors(for: failing)
      validator.appendWarnings(
        of: theme, comparingText: !failing.contains { $0.foreground.part == .text },
        to: &report.findings)
    }
    return report
  }
}

/// What is wrong with a theme. It is also the error that a rejected theme throws.
public struct ValidationReport: Error, Hashable, CustomStringConvertible {
  /// Every error and warning.
  public package(set) var findings: [Finding]
  /// How many pairs were validated: none, if the theme did not load.
  public package(set) var checkedPairCount: Int
  /// How many of those reach their ratio.
  public package(set) var passingPairCount: Int

  package init(findings: [Finding] = [], checkedPairCount: Int = 0, passingPairCount: Int = 0) {
    self.findings = findings
    self.checkedPairCount = checkedPairCount
    self.passingPairCount = passingPairCount
  }

  /// Whether the theme is accepted, which warnings do not prevent.
  public var isValid: Bool { findings.errorCount == 0 }

  /// The findings that reject the theme.
  public var errors: [Finding] { findings.filter { $0.severity == .error } }

  /// The findings that do not reject the theme.
  public var warnings: [Finding] { findings.filter { $0.severity == .warning } }

  /// The findings, one a line.
  public var description: String { findings.map(\.description).joined(separator: "\n") }
}

extension Theme {
  /// Errors for values that code can set but a file cannot hold, so that any accepted theme can be
  /// saved.
  fileprivate var unsavableValueErrors: [Finding] {
    ansiErrors + iconErrors + markErrors + toneErrors
  }

  private var ansiErrors: [Finding] {
    Appearance.allCases.compactMap { mode in
      guard let count = ansi[mode]?.count, count != ANSIColors.count else { return nil }
      return Finding(
        severity: .error, code: .invalidValue,
        message: "ansi.\(mode.rawValue) must have \(ANSIColors.count) colours, not \(count)")
    }
  }

  private var iconErrors: [Finding] {
    guard !icons.isEmpty else { return [] }
    var spellings: Set<String> = []
    return icons.sorted { $0.key < $1.key }.compactMap { name, glyph in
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

  private var markErrors: [Finding] {
    marks.replaced.compactMap { mark in
      let glyph = String(marks[mark])
      guard !glyph.trimmed.isOnePrintableCharacter else { return nil }
      return Finding(
        severity: .error, code: .invalidValue,
        message: "marks.\(mark) must be one printable character, not \(glyph.quotedForMessage)")
    }
  }

  /// Only code can set such a mark, since reading a file leaves it out.
  fileprivate var markWarnings: [Finding] {
    marks.replaced.compactMap { mark in
      let glyph = String(marks[mark])
      guard marks[mark].measuredWidth != 1, glyph.trimmed.isOnePrintableCharacter else {
        return nil
      }
      return Finding(
        severity: .warning, code: .invalidValue,
        message:
          "marks.\(mark) must be one cell wide, not \(glyph.quotedForMessage), so it is ignored",
        help: Mark.widthHelp)
    }
  }

  private var toneErrors: [Finding] {
    guard !light.declaredTones.isEmpty || !dark.declaredTones.isEmpty else { return [] }
    let tones = declaredTones
    guard tones.count <= Tone.declarationLimit else {
      let message = "there are more tones than the limit of \(Tone.declarationLimit)"
      return [Finding(severity: .error, code: .limit, message: message)]
    }
    // The loader has checked the file's own, which come first.
    let loadedCount = provenance.lineage?.declaration.tones.count ?? 0
    return tones.indices.dropFirst(loadedCount).compactMap { place in
      let name = tones[place].name
      let fault =
        Tone.isValid(name: name)
        ? Tone.role(clashingWith: name, declaring: Array(tones[..<place]))
          .map { "clashes with the role \($0)" }
        : "must have \(Tone.nameRule)"
      return fault.map {
        Finding(
          severity: .error, code: .invalidValue, message: "the tone \(name.quotedForMessage) \($0)",
          help: "give it another name")
      }
    }
  }
}
