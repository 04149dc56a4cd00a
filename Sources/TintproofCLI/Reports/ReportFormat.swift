/// The forms in which `validate` and `audit` give their findings.
enum ReportFormat: String, CaseIterable {
  case text, json, sarif, github
}
