import Tintproof
import TintproofAudit
import TintproofSystem
import TintproofViews

enum SnapshotCommand {
  private static let mask: Option<String, Never> = Option(
    name: "--mask", placeholder: "REGEX",
    summary: "Hide text that matches, such as a clock. It may be repeated.")
  private static let format: Option<SnapshotFormat, Never> = Option(
    name: "--format", summary: "The default is snapshot, or svg for a file named so.")
  private static let check: Option<String, Never> = Option(
    name: "--check", placeholder: "FILE", summary: "Compare with this file, and write nothing.",
    completion: .files)
  private static let appearance: Option<Appearance, Never> = Option(
    name: SharedOptions.appearance.name, summary: "The terminal's mode. The default is dark.")

  static let command: CommandDefinition = CommandDefinition(
    name: "snapshot", summary: "Record or compare the screen of any terminal program.",
    details: """
      If a script takes named snapshots, -o and --check name their folder. The exit status is 0 if \
      all is well, 1 if a screen differs or the program dies, and 2 if a snapshot cannot be read or \
      the run cannot be finished.
      """,
    operands: [
      Operand(
        name: "-- COMMAND", summary: "A program and its arguments.", count: .oneOrMore,
        completion: .files)
    ],
    options: LiveRun.Plan.options + [
      appearance, Audit.paletteOption, mask, format, SharedOptions.strict, SharedOptions.output,
      SharedOptions.force,
      check,
    ],
    examples: [
      UsageExample("snapshot --keys down -o menu.txt -- ./app", "Keep a screen with its styles."),
      UsageExample("snapshot --keys down --check menu.txt -- ./app", "Fail if it has changed."),
      UsageExample("snapshot -o screen.svg -- htop", "Make a picture for a README."),
    ]
  ) { arguments, console in
    do {
      return try run(arguments, console: console)
    } catch let error as CaptureError {
      throw CommandError("cannot run \(arguments.operands[0]): \(error.reason)", help: error.help)
    }
  }

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let plan = try plan(for: arguments, console: console)
    let names = plan.script.snapshotNames
    let destination = arguments.value(of: check) ?? arguments.outputPath
    guard names.isEmpty || destination != nil else {
      throw CommandError(
        "the script takes named snapshots, which need a folder",
        help: "add -o FOLDER to record them, or --check FOLDER")
    }
    let outcome = try LiveRun.run(plan, environment: console.environment)
    if let problem = outcome.problems.first {
      console.report(problem, screen: outcome.screens.last?.frame)
      return problem.kind == .unfinished ? .usageError : .rejected
    }
    let warnings =
      outcome.screen.blindSpots.map(\.message)
      + outcome.gaps(following: plan.script).map { $0.message + ($0.help.map { "; " + $0 } ?? "") }
    for warning in warnings { console.warn(warning) }
    guard warnings.isEmpty || !arguments.contains(SharedOptions.strict) else {
      console.report(CommandError("--strict rejects a run with warnings"))
      return .rejected
    }

    let isPicture = names.isEmpty && destination?.lowercased().hasSuffix(".svg") == true
    let format = arguments.value(of: format) ?? (isPicture ? .svg : .snapshot)
    let title = Path.name(of: arguments.operands[0])
    let texts = outcome.snapshots.map { format.text(of: $0, title: title, palette: plan.palette) }
    guard let destination else {
      try console.output.write(texts.joined())
      return .success
    }
    let paths =
      names.isEmpty ? [destination] : names.map { Path.join(destination, $0 + format.suffix) }
    let files = zip(paths, texts).map(SnapshotFile.init)
    let stale =
      names.isEmpty ? [] : try staleFiles(in: destination, used: paths, format: format, plan: plan)
    guard arguments.contains(check) else {
      if !names.isEmpty { try createFolder(destination) }
      for file in files {
        try file.record(isForced: arguments.contains(SharedOptions.force), console: console)
      }
      for path in stale { console.warn(staleMessage(for: path)) }
      return .success
    }
    return try check(files, stale: stale, destination: destination, console: console)
  }

  private static func plan(for arguments: Arguments, console: Console) throws -> LiveRun.Plan {
    guard arguments.literalCount == arguments.operands.count else {
      throw CommandError(
        "unexpected argument \(arguments.operands[0].quotedForMessage)",
        help: "write \"\(Program.name) snapshot OPTIONS -- PROGRAM ARGUMENTS\"")
    }
    guard !arguments.contains(check) || !arguments.contains(SharedOptions.output) else {
      throw CommandError("--output and --check cannot be used together", help: "leave one out")
    }
    var plan = try LiveRun.Plan(arguments, palette: palette(for: arguments, console: console))
    plan.snapshotMask = Mask(try arguments.values(of: mask).map(pattern))
    // A stack trace that was recorded once would match on every later run.
    plan.allowsStatusOne = !arguments.contains(check) && arguments.outputPath == nil
    return plan
  }

  private static func palette(for arguments: Arguments, console: Console) throws -> TerminalScheme {
    let wanted = arguments.value(of: appearance)
    let mode = wanted ?? .dark
    guard let name = arguments.value(of: Audit.paletteOption) else {
      return TerminalScheme.commonDefaults.first { $0.appearance == mode } ?? .typical(mode)
    }
    let finder = try ThemeFinder(arguments, console: console)
    let palettes = TerminalScheme.all(
      in: try finder.load(finder.source(named: name)), appearance: wanted)
    if let palette = palettes.first(where: { $0.appearance == mode }) { return palette }
    if wanted == nil, let only = palettes.first { return only }
    throw CommandError("the palette has no \(mode.rawValue) mode", help: "leave out --appearance")
  }

  private static func pattern(_ text: String) throws(CommandError) -> Regex<AnyRegexOutput> {
    do {
      return try Regex(text).wordBoundaryKind(.simple)
    } catch {
      throw CommandError(
        "--mask \(text.quotedForMessage) is not a regular expression: \(error)",
        help: #"write one such as '\d\d:\d\d'"#)
    }
  }

  private static func check(
    _ files: [SnapshotFile], stale: [String], destination: String, console: Console
  ) throws -> ExitStatus {
    let worst = try files.map { try $0.check(console: console) }.max() ?? .success
    try console.output.print(
      stale.map { "\(StyledLine.mark(passes: false)) \(staleMessage(for: $0))" })
    if worst != .success {
      let help = "to record again, run the same command with \"-o \(destination) --force\""
      console.report(["\("help:", .strong) \(help) in place of --check"])
    }
    return max(worst, stale.isEmpty ? .success : .rejected)
  }

  // MARK: Folders

  private static func createFolder(_ path: String) throws(CommandError) {
    do {
      try Folder.create(path)
    } catch {
      throw CommandError("cannot write \(error)")
    }
  }

  /// The files of this format that no step takes. The script itself may be in the folder.
  private static func staleFiles(
    in folder: String, used: [String], format: SnapshotFormat, plan: LiveRun.Plan
  ) throws(CommandError) -> [String] {
    guard File.kind(at: folder) != nil else { return [] }
    let script = plan.script.steps.first?.location.flatMap { Path.canonical($0.path) }
    do {
      return try Folder.fileNames(in: folder).map { Path.join(folder, $0) }.filter {
        $0.hasSuffix(format.suffix) && !used.contains($0) && Path.canonical($0) != script
      }
    } catch {
      throw CommandError("cannot read \(error)", help: "named snapshots are kept in a folder")
    }
  }

  private static func staleMessage(for path: String) -> String {
    "\(path) is stale: no step takes it, so delete it"
  }
}
