/// The result of loading one file, and optionally of validating it.
package struct LoadResult: Sendable {
  package enum Status: Sendable {
    case accepted
    /// It was read, and has errors.
    case refused
    /// There was nothing to validate: no such file or id, or no permission.
    case unavailable
  }

  /// The file's path, or the id of a theme that has no file.
  package var path: String
  /// Nil for a tenants file, and where nothing could be read.
  package var id: String?
  /// The theme, if it loaded without errors. Its colours may still be rejected.
  package var theme: Theme?
  package var findings: [Finding] = []
  package var checkedPairCount: Int = 0
  package var passingPairCount: Int = 0
  var isUnavailable: Bool = false

  package var status: Status {
    if isUnavailable { return .unavailable }
    return findings.errorCount > 0 ? .refused : .accepted
  }

  /// The warnings that `brand` was ignored. The theme loads, but may have none of its own colours.
  package var ignoredBrandWarnings: [Finding] {
    findings.filter { $0.message.hasSuffix(BrandDeclaration.ignoredEnding) }
  }

  package var report: ValidationReport {
    ValidationReport(
      findings: findings, checkedPairCount: checkedPairCount, passingPairCount: passingPairCount)
  }

  /// The theme, unless there is any error.
  package func acceptedTheme() throws(ValidationReport) -> Theme {
    guard let theme, status == .accepted else { throw report }
    return theme
  }
}

extension LoadResult {
  /// A file in another program's format.
  package init(path: String, imported theme: Theme?, report: ValidationReport) {
    self.init(
      path: path, id: theme?.id, theme: theme, findings: report.findings,
      checkedPairCount: report.checkedPairCount, passingPairCount: report.passingPairCount,
      isUnavailable: report.findings.contains { $0.code == .file })
  }

  package init(path: String, unavailable finding: Finding) {
    self.init(path: path, findings: [finding], isUnavailable: true)
  }
}
