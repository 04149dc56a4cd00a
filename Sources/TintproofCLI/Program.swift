import Tintproof
import TintproofAudit
import TintproofRemote

/// The `tintproof` program: its commands, and how one of them is run.
package enum Program {
  static let name: String = "tintproof"
  static let version: String = "0.2.0"

  /// Every command, in the order of the help and the man page.
  package static var commands: [CommandDefinition] { root.subcommands }

  private static let groups: [CommandGroup] = [
    CommandGroup(
      "Make a theme", [NewCommand.command, ImportCommand.command, FixCommand.command]),
    CommandGroup(
      "Check a theme", [ValidateCommand.command, DiffCommand.command, ContrastCommand.command]),
    CommandGroup(
      "Look at a theme", [ListCommand.command, RenderCommand.command, ShowCommand.command]),
    CommandGroup(
      "Use a theme in other programs",
      [ExportCommand.command, GetCommand.command, ResolveCommand.command, AskCommand.command]),
    CommandGroup("Test any terminal program", [AuditCommand.command, SnapshotCommand.command]),
    CommandGroup(
      "Publish and sync tenants' themes",
      [
        PublishCommand.command, RemoteCommand.command, SyncCommand.command, LoginCommands.login,
        LoginCommands.logout,
      ]),
    CommandGroup(
      "Set up and troubleshoot",
      [
        DoctorCommand.command, LogsCommand.command, CompletionsCommand.command, ManCommand.command,
        HelpCommand.command,
      ]),
  ]

  /// The program itself, which opens the studio.
  package static let root: CommandDefinition = CommandDefinition(
    name: name, summary: "A design system and theme studio for terminal apps.",
    details: """
      With no command, it opens the studio. The exit status is 0 if all is well, 1 if a theme was \
      rejected, and 2 for a usage error or a path that cannot be read.
      """,
    operands: [.theme], options: SharedOptions.themeChoice + SharedOptions.drawing,
    examples: [
      UsageExample("", "Open the studio. Press t for the next theme, and ? for all the keys."),
      UsageExample("new acme --brand '#D9480F' -o acme.json", "Make a theme from a brand colour."),
      UsageExample("acme.json", "See a theme file on every page, readable or not."),
      UsageExample("validate acme.json", "Learn what is unreadable, and how to fix it."),
      UsageExample(
        "export acme.json --to all -o acme", "Use it in your editor, tools and terminal."),
    ],
    groups: groups, action: StudioCommand.run)

  @MainActor
  package static func run(_ line: [String], console: Console) async -> ExitStatus {
    do {
      return try await perform(Invocation(line, root: root), console: console)
    } catch let unusable as UnusableTheme {
      console.report(errorsOf: unusable.result)
      if let note = unusable.note { console.note(note) }
      return Verdict(unusable.result).exitStatus
    } catch let unfinished as UnfinishedAudit {
      console.report(unfinished.reason)
      if let screen = unfinished.screen { console.report(screen) }
      return .usageError
    } catch let error as ScriptError {
      console.report(error)
      return .usageError
    } catch let error as RemoteError {
      console.report(CommandError(error.message, help: error.help))
      return .usageError
    } catch {
      console.report(error as? CommandError ?? CommandError("\(error)"))
      return .usageError
    }
  }

  @MainActor
  private static func perform(_ invocation: Invocation, console: Console) async throws -> ExitStatus
  {
    if invocation.mentions(SharedOptions.help) {
      try console.output.print(HelpPage(path: invocation.path).lines)
      return .success
    }
    if invocation.mentions(SharedOptions.version) {
      try console.output.print(["\(name) \(version)"])
      return .success
    }
    let arguments = try invocation.arguments()
    guard let action = invocation.path.command.action else {
      console.report(HelpPage(path: invocation.path).lines)
      return .usageError
    }
    return try await RunLog.recording(invocation.path.name, arguments, console: console) {
      try await action(arguments, console)
    }
  }
}
