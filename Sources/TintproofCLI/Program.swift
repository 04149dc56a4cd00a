import Tintproof
import TintproofAudit
import TintproofRemote

/// The `tintproof` program: its commands, and how one of them is run.
package enum Program {
  static let name: String = "tintproof"
  static let version: String = "0.1.0"

  /// Every command, in the order of the help and the man page.
  package static let commands: [CommandDefinition] = [
    ValidateCommand.command,
    ListCommand.command,
    NewCommand.command,
    ImportCommand.command,
    DiffCommand.command,
    GetCommand.command,
    ResolveCommand.command,
    FixCommand.command,
    ContrastCommand.command,
    RenderCommand.command,
    ShowCommand.command,
    AskCommand.command,
    AuditCommand.command,
    SnapshotCommand.command,
    ExportCommand.command,
    PublishCommand.command,
    RemoteCommand.command,
    SyncCommand.command,
    LoginCommands.login,
    LoginCommands.logout,
    LogsCommand.command,
    DoctorCommand.command,
    CompletionsCommand.command,
    ManCommand.command,
    HelpCommand.command,
  ]

  /// The program itself, which opens the studio.
  package static let root: CommandDefinition = CommandDefinition(
    name: name, summary: "A design system and theme studio for terminal apps.",
    details: """
      With no command, it opens the studio. The exit status is 0 if all is well, 1 if a theme was \
      refused, and 2 for a wrong call or a path that cannot be read.
      """,
    operands: [.theme], options: SharedOptions.themeChoice + SharedOptions.drawing,
    examples: [
      UsageExample("", "Open the studio. Press t for the next theme, and ? for all the keys."),
      UsageExample("acme.json", "See a theme file on every page, readable or not."),
      UsageExample("validate acme.json", "Learn what is unreadable, and how to mend it."),
    ],
    subcommands: commands, action: StudioCommand.run)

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
