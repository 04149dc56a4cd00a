import Tintproof
import TintproofSystem
import TintproofThemeLog

enum FixCommand {
  private static let level: Option = .level("Reach this level, and write it in the file.")
  private static let keep: Option = Option(
    name: "--keep", value: .text("ROLE"), summary: "Leave this role as it is. It may be repeated.")
  private static let write: Option = Option(
    name: "--write", summary: "Change the file itself instead of printing it.")

  static let command: Command = Command(
    name: "fix", summary: "Make a theme pass with the least visible change.",
    details: """
      It prints the file with its comments, order and aliases, and lists each change on standard \
      error. The exit status is 1 if the file has errors other than contrast, or if the kept roles \
      leave no way to pass.
      """,
    operands: [.theme], options: [level, keep, write] + Option.themeChoice + [.output, .force],
    examples: [
      Command.Example("fix acme.json --write", "Mend the file in place."),
      Command.Example("fix acme.json --keep primary --keep background", "Spare the brand."),
      Command.Example("fix forest --level AAA -o forest-aaa.json", "Lift a theme to AAA."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    if arguments.contains(write), arguments.contains(.output) {
      throw Failure("--write and --output cannot be used together", help: "leave one out")
    }
    let finder = try ThemeFinder(arguments, console: console)
    let source = try finder.requiredSource(operand: arguments.operands.first, of: "fix")
    let (result, original, isFile) = finder.open(source)
    ThemeLog.checked(result)
    guard let theme = result.theme, let original else { throw UnusableTheme(result: result) }
    if arguments.contains(write), !isFile {
      throw Failure(
        "--write needs a theme file, and \(result.path.quotedForMessage) is not one",
        help: "use -o FILE to save the result")
    }
    let kept = try keptRoles(arguments, of: theme)
    let repair: Repair
    do {
      repair = try theme.repaired(level: arguments.keyword(level), keeping: kept)
    } catch {
      console.remark(RepairReport.lines(for: error))
      return .refused
    }
    var document = original
    let notes = try document.apply(repair, with: finder.loader)
    // The edits can take a file past a limit, and one that does not load must not be written.
    let verdict = finder.loader.check(document.source)
    guard verdict.status == .accepted else { throw UnusableTheme(result: verdict) }
    if !arguments.contains(write) {
      try console.deliver(document.bytes, as: arguments)
    } else if document != original {
      try console.save(document.bytes, to: document.path, replacing: true)
    }
    console.remark(
      RepairReport(repair: repair, notes: notes, verdict: verdict, channel: console.errors).lines)
    return .success
  }

  private static func keptRoles(_ arguments: Arguments, of theme: Theme) throws -> Set<ColorRole> {
    let roles = theme.light.roles + theme.dark.roles.filter { !theme.light.roles.contains($0) }
    let names = (arguments.values[keep.name] ?? []).flatMap {
      $0.split(separator: ",", omittingEmptySubsequences: false).map(String.init)
    }
    return Set(
      try names.map { name in
        guard let role = roles.first(where: { Spelling.folded($0.name) == Spelling.folded(name) })
        else { throw Failure.unknown("role", name, among: roles.map(\.name)) }
        return role
      })
  }
}
