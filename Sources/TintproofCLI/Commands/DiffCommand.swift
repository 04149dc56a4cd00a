import Tintproof
import TintproofJSON
import TintproofSystem

enum DiffCommand {
  private enum Format: String, CaseIterable {
    case text, json, markdown, html
  }

  private static let format: Option<Format, Never> = SharedOptions.format(Format.self)
  private static let git: Option<String, Never> = Option(
    name: "--git", placeholder: "REF",
    summary: "Compare theme files and folders, parents included, with this commit.")

  static let command: CommandDefinition = CommandDefinition(
    name: "diff", summary: "Show changed tokens, and pairs that got worse.",
    details: """
      The exit status is 1 if the second theme fails a pair that the first passed, or if a theme \
      does not load. With --git, the first theme is the one at REF, and the second is the file as \
      it is now.
      """,
    operands: [
      Operand(
        name: "OLD", summary: SharedOptions.theme.summary + " With --git, a file or a folder.",
        completion: .themes),
      Operand(
        name: "NEW", summary: "The theme to compare with it. With --git, more files or folders.",
        count: .any, completion: .themes),
    ],
    options: [
      git, SharedOptions.strict, format, SharedOptions.themes, SharedOptions.output,
      SharedOptions.force,
    ],
    examples: [
      UsageExample("diff standard acme.json", "What a theme changes."),
      UsageExample("diff --git main themes --format markdown", "For a pull request."),
      UsageExample("diff --git main themes --format html -o review.html", "With pictures."),
    ], action: run)

  @MainActor
  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    try arguments.checkOutputIsNoOperand()
    let finder = try ThemeFinder(arguments, console: console)
    guard let reference = arguments.value(of: git) else {
      return try compareThemes(arguments, finder: finder)
    }
    let repository = try GitRepository(
      containing: arguments.operands[0], environment: console.environment)
    let review = try BranchReview(of: repository, against: reference, folders: finder.folders)
    let changes = try review.changes(at: arguments.operands)
    guard changes.contains(where: { $0.kind != .unread || $0.breaks }) else {
      throw CommandError("there is no theme to compare", help: "name theme files or their folder")
    }
    return try write(
      changes, of: .branch(reference: reference, commit: review.commit), arguments, console: console
    )
  }

  @MainActor
  private static func compareThemes(_ arguments: Arguments, finder: ThemeFinder) throws
    -> ExitStatus
  {
    let names = arguments.operands
    guard names.count == 2 else {
      throw CommandError(
        names.count < 2 ? "NEW is missing" : "unexpected argument \(names[2].quotedForMessage)",
        help:
          "write \"\(Program.name) diff OLD NEW\", or \"\(Program.name) diff --git REF PATH...\"")
    }
    try Arguments.checkStandardInput(isNamedOnceIn: names)
    let subject = DiffReport.Subject.themes(
      old: names[0] == "-" ? "stdin" : names[0], new: names[1])
    let themes: [Theme]
    do {
      // Not `chosenTheme`: with TINTPROOF_CONTRAST it would fix the pairs that are being checked.
      themes = try names.map { try finder.load(finder.source(named: $0)) }
    } catch let unusable as UnusableTheme where arguments.value(of: format) ?? .text != .text {
      let result = unusable.result
      let change = ThemeChange(path: result.path, kind: .unread, findings: result.findings)
      _ = try write([change], of: subject, arguments, console: finder.console)
      throw unusable
    }
    let comparison = ThemeComparison(from: themes[0], to: themes[1])
    let change = ThemeChange(
      path: names[1], kind: comparison.tokens.isEmpty ? .unchanged : .changed,
      comparison: comparison,
      findings: blindSpots(of: comparison, oldName: names[0])
        + comparison.findings(contrastLoss: .warning))
    return try write([change], of: subject, arguments, console: finder.console)
  }

  /// An earlier version of a theme, as `git show` gives it, still extends today's files.
  private static func blindSpots(of comparison: ThemeComparison, oldName: String) -> [Finding] {
    let old = comparison.old
    let new = comparison.new
    let isPiped = oldName == "-" || Path.isDescriptor(oldName) || File.kind(at: oldName) == .special
    let shared = Set(new.ancestorPaths.map(Path.canonical))
    let isCopy = old.id == new.id || old.document?.bytes == new.document?.bytes
    return old.ancestorPaths.filter { isPiped || isCopy && shared.contains(Path.canonical($0)) }
      .map { parent in
        Finding(
          severity: .warning, code: .unchecked,
          message: "OLD extends \(parent) as it is now, so a change to that file cannot be seen",
          help: "\"\(Program.name) diff --git REF PATH\" reads the parents at REF too")
      }
  }

  @MainActor
  private static func write(
    _ changes: [ThemeChange], of subject: DiffReport.Subject, _ arguments: Arguments,
    console: Console
  ) throws(CommandError) -> ExitStatus {
    let report = DiffReport(
      subject: subject, changes: changes, isStrict: arguments.contains(SharedOptions.strict))
    let channel = arguments.outputPath == nil ? console.output : console.output.unstyled
    let text =
      switch arguments.value(of: format) ?? .text {
      case .text: channel.text(of: report.lines(for: channel))
      case .json: report.json.text() + "\n"
      case .markdown: report.markdown
      case .html: DiffPage(report: report).html
      }
    try console.writeResult(text, as: arguments)
    return report.status == .failed ? .rejected : .success
  }
}
