import Tintproof
import TintproofSystem
import TintproofThemeLog

enum ValidateCommand {
  private static let level: Option<ContrastLevel, Never> = SharedOptions.level(
    "Check at this level instead of each theme's own.")
  private static let format: Option<ReportFormat, Never> = SharedOptions.format(ReportFormat.self)

  static let command: CommandDefinition = CommandDefinition(
    name: "validate", summary: "Check that themes are readable, and say how to fix them.",
    details: """
      The exit status is 0 if every theme is accepted, 1 if one is rejected, and 2 if a path cannot \
      be read or there is nothing to check.
      """,
    operands: [
      Operand(
        name: "THEME|FOLDER",
        summary:
          "An id, a file, - for standard input, or a folder of themes with its tenants.json.",
        count: .any, completion: .themes)
    ],
    options: [level, SharedOptions.strict, format] + SharedOptions.themeChoice + [
      SharedOptions.output, SharedOptions.force,
    ],
    examples: [
      UsageExample("validate acme.json", "What is unreadable, and how to fix it."),
      UsageExample("validate themes --strict --format github", "Annotate a pull request."),
      UsageExample("validate forest --level AAA", "See how far a theme is from AAA."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let validation = try Validation(
      arguments, console: console, level: arguments.value(of: level),
      isStrict: arguments.contains(SharedOptions.strict))
    func write(_ text: ([Verdict]) -> String) throws -> ExitStatus {
      let (verdicts, status) = try validation.run { $0.withoutTheme }
      try console.writeResult(text(verdicts), as: arguments)
      return status
    }
    let repository = Repository(console.environment)
    switch arguments.value(of: format) ?? .text {
    case .text:
      let channel = arguments.outputPath == nil ? console.output : console.output.unstyled
      let report = TextReport(channel: channel, level: arguments.value(of: level))
      // With only one theme, the error on standard error says it all.
      let lone = arguments.outputPath == nil ? validation.loneName : nil
      let sharesTerminal =
        channel.isTerminal && console.errors.isTerminal && arguments.outputPath == nil
      let (entries, status) = try validation.run(echoingErrors: lone != nil || !sharesTerminal) {
        $0.exitStatus == .usageError && lone != nil && $0.path == lone ? nil : report.entry(for: $0)
      }
      try console.writeResult(report.pieces(of: entries), as: arguments)
      return status
    case .json: return try write { JSONReport(verdicts: $0).json.text() + "\n" }
    case .sarif:
      return try write { SARIFReport(verdicts: $0, repository: repository).json.text() + "\n" }
    case .github: return try write { GitHubReport(verdicts: $0, repository: repository).text }
    }
  }
}

/// Checks every theme, folder and tenant that the arguments name.
private struct Validation {
  /// What is kept in memory after a file is checked. It is a class, so that gathering thousands of
  /// them on one thread does not touch each one's text.
  private final class Outcome<Entry: Sendable>: Sendable {
    let entry: Entry?
    let exitStatus: ExitStatus
    /// Why it could not be read.
    let errors: [StyledLine]

    init(entry: Entry?, exitStatus: ExitStatus, errors: [StyledLine]) {
      self.entry = entry
      self.exitStatus = exitStatus
      self.errors = errors
    }
  }

  private let names: [String]
  private let tenants: [String]
  private let finder: ThemeFinder
  private let isStrict: Bool

  init(_ arguments: Arguments, console: Console, level: ContrastLevel?, isStrict: Bool)
    throws(CommandError)
  {
    names = arguments.operands + arguments.values(of: SharedOptions.theme)
    tenants = arguments.values(of: SharedOptions.tenant)
    guard !names.isEmpty || !tenants.isEmpty else {
      throw CommandError(
        "THEME or FOLDER is missing", help: "try \"\(Program.name) validate acme.json\"")
    }
    try Arguments.checkStandardInput(isNamedOnceIn: names)
    finder = try ThemeFinder(arguments, console: console, level: level)
    self.isStrict = isStrict
  }

  /// The argument, if only one thing is to be checked.
  var loneName: String? { names.count + tenants.count == 1 ? names.first ?? tenants.first : nil }

  /// Checks everything, and reports unreadable files on standard error.
  ///
  /// - Parameter entry: Makes a file's part of the report, on the thread that checked the file.
  func run<Entry: Sendable>(echoingErrors: Bool = true, _ entry: @Sendable (Verdict) -> Entry?)
    throws(CommandError)
    -> (entries: [Entry], status: ExitStatus)
  {
    let console = finder.console
    let level = finder.level
    let isStrict = isStrict
    let unseen = UnseenSources(loader: finder.loader, besides: names)
    let outcomes = try outcomes { result in
      ThemeLog.checked(result)
      let unchecked = result.theme.map(unseen.findings) ?? []
      let verdict = Verdict(result, adding: unchecked, level: level, isStrict: isStrict)
      let errors = verdict.exitStatus == .usageError ? console.lines(forErrorsOf: result) : []
      return Outcome(entry: entry(verdict), exitStatus: verdict.exitStatus, errors: errors)
    }
    for outcome in outcomes where echoingErrors && !outcome.errors.isEmpty {
      console.report(outcome.errors)
    }
    return (outcomes.compactMap { $0.entry }, outcomes.map { $0.exitStatus }.max() ?? .usageError)
  }

  private func outcomes<Entry>(_ outcome: @Sendable (LoadResult) -> Outcome<Entry>)
    throws(CommandError)
    -> [Outcome<Entry>]
  {
    var outcomes: [Outcome<Entry>] = []
    let skipped = SkippedEntries(besides: names)
    let checked = Set(names.compactMap(Path.canonical))
    for name in names {
      if name != "-", File.kind(at: name) == .folder {
        let progress = ProgressLine(on: finder.console.errors)
        let found = finder.loader.check(folder: name, progress: progress.show, keeping: outcome)
        progress.clear()
        outcomes += found.isEmpty ? [outcome(Self.noTheme(in: name))] : found
        outcomes += skipped.results(in: name).map(outcome)
      } else {
        outcomes.append(outcome(finder.check(finder.source(named: name))))
      }
      outcomes += finder.loader.rejectedThemes(ofTenantsIn: name)
        .filter { Path.canonical($0.path).map(checked.contains) != true }.map(outcome)
    }
    if !tenants.isEmpty { outcomes += finder.loader.damagedTenantsFiles.map(outcome) }
    for tenant in tenants {
      outcomes.append(outcome(finder.loader.check(try finder.source(ofTenant: tenant))))
    }
    return outcomes
  }

  private static func noTheme(in folder: String) -> LoadResult {
    let finding = Finding(
      severity: .error, code: .notFound, message: "there is no theme in \(folder)",
      help: "a theme's file name ends in .json")
    return LoadResult(path: folder, unavailable: finding)
  }
}
