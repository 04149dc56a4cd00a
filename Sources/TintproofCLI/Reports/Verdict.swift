import Tintproof

/// The result of checking one theme or file.
struct Verdict {
  /// The file, or nil for a built-in theme.
  let path: String?
  let id: String?
  /// The theme as it was checked, or nil if the file is not a theme or did not load.
  private(set) var theme: Theme?
  let report: ValidationReport
  let exitStatus: ExitStatus
}

extension Verdict {
  /// - Parameters:
  ///   - warnings: More findings, to put after those of `result`.
  ///   - level: The level that it was checked at, if not its own.
  ///   - isStrict: Whether warnings reject it too.
  init(
    _ result: borrowing LoadResult, adding warnings: [Finding] = [], level: ContrastLevel? = nil,
    isStrict: Bool = false
  ) {
    var report = result.report
    if !warnings.isEmpty { report.findings += warnings }
    let source = result.path
    path = source == result.id && ThemeRegistry().ids.contains(source) ? nil : source
    id = result.id
    theme = result.theme
    self.report = report
    exitStatus =
      switch result.status {
      case .accepted: isStrict && !report.findings.isEmpty ? .rejected : .success
      case .refused: .rejected
      case .unavailable: .usageError
      }
    if let level { theme?.level = level }
  }

  var level: ContrastLevel? { theme?.level }

  var name: String { id ?? path ?? "" }

  var isValid: Bool { exitStatus == .success }

  /// A copy without the theme, to save memory in reports that show no colours.
  var withoutTheme: Verdict {
    Verdict(path: path, id: id, theme: nil, report: report, exitStatus: exitStatus)
  }
}

extension Finding {
  /// The message and its help, for formats that have one field for both.
  var messageWithHelp: String { message + (help.map { "\nhelp: \($0)" } ?? "") }
}

/// The formats in which `validate` gives its findings.
enum ReportFormat: String, CaseIterable {
  case text, json, sarif, github
}
