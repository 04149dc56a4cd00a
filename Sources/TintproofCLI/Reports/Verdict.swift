import Tintproof

/// What was found in one theme or file.
struct Verdict {
  /// The file, or nil for a built-in theme.
  let path: String?
  let id: String?
  /// The theme as it was judged, or nil if the file is not a theme or did not load. An accepted
  /// file of a folder keeps only its level.
  let theme: Theme?
  var level: ContrastLevel?
  let report: ValidationReport
  let exitStatus: ExitStatus
}

extension Verdict {
  /// - Parameters:
  ///   - level: The level that it was judged at, if not its own.
  ///   - isStrict: Whether warnings refuse it too.
  init(_ result: LoadResult, level: ContrastLevel? = nil, isStrict: Bool = false) {
    var judged = result.theme
    if let level { judged?.level = level }
    theme = judged
    self.level = result.level.map { level ?? $0 }
    id = result.id
    path = result.path == result.id && ThemeRegistry().ids.contains(result.path) ? nil : result.path
    report = result.report
    exitStatus =
      switch result.status {
      case .accepted: isStrict && !result.findings.isEmpty ? .refused : .success
      case .refused: .refused
      case .unavailable: .wrongCall
      }
  }

  var name: String { id ?? path ?? "" }

  var isValid: Bool { exitStatus == .success }
}

extension Finding {
  /// The message and its help, for formats that have one field for both.
  var messageWithHelp: String { message + (help.map { "\nhelp: \($0)" } ?? "") }
}
