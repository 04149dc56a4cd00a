import Tintproof
import TintproofSystem

enum ValidateCommand {
  private enum Format: String, CaseIterable {
    case text, json, sarif, github
  }

  private static let level: Option = .level("Judge at this level instead of each theme's own.")
  private static let strict: Option = Option(name: "--strict", summary: "Fail on warnings too.")
  private static let format: Option = .format(Format.self)

  static let command: Command = Command(
    name: "validate", summary: "Judge themes as they would be drawn.",
    details: """
      The exit status is 0 if every theme is accepted, 1 if one is refused, and 2 if a path cannot \
      be read or there is nothing to judge.
      """,
    operands: [
      Operand(
        name: "THEME|FOLDER",
        summary:
          "An id, a file, - for standard input, or a folder of themes with its tenants.json.",
        count: .any)
    ],
    options: [level, strict, format] + Option.themeChoice + [.output, .force],
    examples: [
      Command.Example("validate acme.json", "What is unreadable, and how to mend it."),
      Command.Example("validate themes --strict --format github", "Annotate a pull request."),
      Command.Example("validate forest --level AAA", "See how far a theme is from AAA."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let level: ContrastLevel? = arguments.keyword(level)
    let results = try results(for: arguments, level: level, console: console)
    let verdicts = results.map { Verdict($0, level: level, isStrict: arguments.contains(strict)) }
    for result in results where result.status == .unavailable { console.remark(errorsOf: result) }
    try report(verdicts, arguments: arguments, console: console)
    return verdicts.map(\.exitStatus).max() ?? .wrongCall
  }

  private static func results(for arguments: Arguments, level: ContrastLevel?, console: Console)
    throws(Failure) -> [LoadResult]
  {
    let names = arguments.operands + (arguments.values[Option.theme.name] ?? [])
    let tenants = arguments.values[Option.tenant.name] ?? []
    guard !names.isEmpty || !tenants.isEmpty else {
      throw Failure(
        "THEME or FOLDER is missing", help: "try \"\(Program.name) validate acme.json\"")
    }
    guard names.count(where: { $0 == "-" }) <= 1 else {
      throw Failure("standard input can be read only once", help: "write - once")
    }
    let finder = try ThemeFinder(arguments, console: console, level: level)
    var results: [LoadResult] = []
    for name in names {
      guard name != "-", File.kind(at: name) == .folder else {
        results.append(finder.check(finder.source(named: name)))
        continue
      }
      let progress = ProgressLine(on: console.errors)
      let found = finder.loader.check(folder: name, keepsAccepted: false, progress: progress.show)
      progress.clear()
      guard !found.isEmpty else {
        throw Failure("there is no theme in \(name)", help: "a theme's file name ends in .json")
      }
      results += found
    }
    for tenant in tenants {
      results.append(finder.loader.check(try finder.source(ofTenant: tenant)))
    }
    return results
  }

  private static func report(_ verdicts: [Verdict], arguments: Arguments, console: Console) throws {
    switch arguments.keyword(format) ?? Format.text {
    case .text:
      // What could not be read has already had its remark.
      let judged = verdicts.filter { $0.exitStatus != .wrongCall }
      let channel = arguments.outputPath == nil ? console.output : console.output.unstyled
      let report = TextReport(verdicts: judged, channel: channel, level: arguments.keyword(level))
      try console.deliver(report.text, as: arguments)
    case .json:
      try console.deliver(JSONReport(verdicts: verdicts).json.text() + "\n", as: arguments)
    case .sarif:
      try console.deliver(SARIFReport(verdicts: verdicts).json.text() + "\n", as: arguments)
    case .github:
      try console.deliver(GitHubReport(verdicts: verdicts).text, as: arguments)
    }
  }
}
