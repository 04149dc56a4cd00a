/// What is wrong with a theme. It is also the error that a refused theme throws.
public struct ValidationReport: Error, Hashable, CustomStringConvertible {
  /// Every error and warning.
  public package(set) var findings: [Finding]
  /// How many pairs were judged: none, if the theme did not load.
  public package(set) var checkedPairCount: Int
  /// How many of those reach their ratio.
  public package(set) var passingPairCount: Int

  package init(findings: [Finding] = [], checkedPairCount: Int = 0, passingPairCount: Int = 0) {
    self.findings = findings
    self.checkedPairCount = checkedPairCount
    self.passingPairCount = passingPairCount
  }

  /// Whether the theme is accepted, which warnings do not prevent.
  public var isValid: Bool { !findings.contains { $0.severity == .error } }

  /// The findings that refuse the theme.
  public var errors: [Finding] { findings.filter { $0.severity == .error } }

  /// The findings that do not.
  public var warnings: [Finding] { findings.filter { $0.severity == .warning } }

  /// The findings, one a line.
  public var description: String { findings.map(\.description).joined(separator: "\n") }
}
