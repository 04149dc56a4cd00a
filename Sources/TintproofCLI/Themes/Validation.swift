import Tintproof
import TintproofSystem
import TintproofThemeLog

/// The judging of every theme, folder and tenant that a call of `validate` names.
struct Validation {
  /// All that is kept of one file.
  private struct Outcome<Entry: Sendable>: Sendable {
    let entry: Entry?
    let exitStatus: ExitStatus
    /// Why it could not be read.
    let remark: [Line]
  }

  private let names: [String]
  private let tenants: [String]
  private let finder: ThemeFinder
  private let isStrict: Bool

  init(_ arguments: Arguments, console: Console, level: ContrastLevel?, isStrict: Bool)
    throws(Failure)
  {
    names = arguments.operands + (arguments.values[Option.theme.name] ?? [])
    tenants = arguments.values[Option.tenant.name] ?? []
    guard !names.isEmpty || !tenants.isEmpty else {
      throw Failure(
        "THEME or FOLDER is missing", help: "try \"\(Program.name) validate acme.json\"")
    }
    try Arguments.checkStandardInput(isNamedOnceIn: names)
    finder = try ThemeFinder(arguments, console: console, level: level)
    self.isStrict = isStrict
  }

  /// Judges everything, and remarks on what cannot be read.
  ///
  /// - Parameter entry: Makes a file's share of the report, on the thread that judged it.
  func run<Entry: Sendable>(_ entry: @Sendable (Verdict) -> Entry?) throws(Failure)
    -> (entries: [Entry], status: ExitStatus)
  {
    let (console, level, isStrict) = (finder.console, finder.level, isStrict)
    let outcomes = try outcomes { result in
      ThemeLog.checked(result)
      let verdict = Verdict(result, level: level, isStrict: isStrict)
      let remark = verdict.exitStatus == .wrongCall ? console.lines(forErrorsOf: result) : []
      return Outcome(entry: entry(verdict), exitStatus: verdict.exitStatus, remark: remark)
    }
    for outcome in outcomes where !outcome.remark.isEmpty { console.remark(outcome.remark) }
    return (outcomes.compactMap { $0.entry }, outcomes.map { $0.exitStatus }.max() ?? .wrongCall)
  }

  private func outcomes<Entry>(_ outcome: @Sendable (LoadResult) -> Outcome<Entry>) throws(Failure)
    -> [Outcome<Entry>]
  {
    var outcomes: [Outcome<Entry>] = []
    for name in names {
      guard name != "-", File.kind(at: name) == .folder else {
        outcomes.append(outcome(finder.check(finder.source(named: name))))
        continue
      }
      let progress = ProgressLine(on: finder.console.errors)
      let found = finder.loader.check(folder: name, progress: progress.show, keeping: outcome)
      progress.clear()
      guard !found.isEmpty else {
        throw Failure("there is no theme in \(name)", help: "a theme's file name ends in .json")
      }
      outcomes += found
    }
    for tenant in tenants {
      outcomes.append(outcome(finder.loader.check(try finder.source(ofTenant: tenant))))
    }
    return outcomes
  }
}
