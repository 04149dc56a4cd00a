import Tintproof
import TintproofLog
import TintproofStudio
import TintproofThemeLog
import TintproofUI

extension Command {
  /// The program itself: the studio, with every other command below it.
  package static let studio: Command = Command(
    name: Program.name, summary: "A design system and theme studio for terminal apps.",
    details: """
      With no command, it opens the studio. The exit status is 0 if all is well, 1 if a theme was \
      refused, and 2 for a wrong call or a path that cannot be read.
      """,
    operands: [.theme], options: Option.themeChoice + Option.drawing,
    examples: [
      Example("", "Open the studio. Press t for the next theme, and ? for all the keys."),
      Example("acme.json", "See a theme file on every page, readable or not."),
      Example("validate acme.json", "Learn what is unreadable, and how to mend it."),
    ],
    subcommands: [
      ValidateCommand.command, ListCommand.command, NewCommand.command, ImportCommand.command,
      DiffCommand.command,
      GetCommand.command, ResolveCommand.command, FixCommand.command, ContrastCommand.command,
      RenderCommand.command, AuditCommand.command, ExportCommand.command,
      PublishCommand.command, RemoteCommand.command, SyncCommand.command, LoginCommands.login,
      LoginCommands.logout, LogsCommand.command, DoctorCommand.command, CompletionsCommand.command,
      ManCommand.command, HelpCommand.command,
    ], action: StudioCommand.run)
}

private enum StudioCommand {
  @MainActor
  static func run(_ arguments: Arguments, console: Console) async throws -> ExitStatus {
    let options = try arguments.viewOptions()
    let finder = try ThemeFinder(arguments, console: console)
    let named = try open(arguments.operands.first, finder: finder)
    let store = try store(for: arguments, finder: finder, console: console)
    guard console.output.isTerminal else {
      throw Failure(
        "the studio needs a terminal",
        help: "\"\(Program.name) render overview\" draws a page without one")
    }
    // The console is to have what happens before the first frame too.
    Log.shared.level = .debug
    _ = Log.shared.console
    let workspace = Workspace(
      store: store, folders: finder.folders, environment: console.environment)
    defer { workspace.close(discardingChanges: false) }
    if let named, store.registry[named.theme.id] == named.theme, !named.isFile {
      try store.selectTheme(id: named.theme.id, by: .commandLine)
    } else if let named {
      workspace.open(named.document, isFile: named.isFile)
    }
    try await Studio(store: store, workspace: workspace).run(store: store, options: options)
    return .success
  }

  /// What the command line chooses lasts for this run; what is chosen in the studio is remembered.
  private static func store(for arguments: Arguments, finder: ThemeFinder, console: Console) throws
    -> ThemeStore
  {
    let tenants = try finder.tenantsTheme()
    var registry = ThemeRegistry()
    let findings = finder.givenFolders.reversed().flatMap { registry.addThemes(in: $0) }
    let store = ThemeStore(
      appName: "studio", registry: registry, environment: console.environment.variables)
    store.noticeLeftOut(findings)
    if let tenants, let tenant = arguments[.tenant],
      case .bytes = try finder.source(ofTenant: tenant)
    {
      try store.setTheme(tenants, ofTenant: tenant)
    }
    if let tenants, (try? store.selectTenant(arguments[.tenant], by: .commandLine)) == nil {
      store.preview(tenants)
    }
    if let appearance: AppearancePreference = arguments.keyword(.appearance) {
      store.setAppearance(appearance, by: .commandLine)
    }
    return store
  }

  /// The theme that the command line names, if it names one.
  @MainActor
  private static func open(_ operand: String?, finder: ThemeFinder) throws -> (
    theme: Theme, document: ThemeDocument, isFile: Bool
  )? {
    guard let source = try finder.namedSource(operand: operand) else { return nil }
    let (result, document, isFile) = finder.open(source)
    if let theme = result.theme, let document { return (theme, document, isFile) }
    // A word that names no theme may be a misspelt command.
    let commands = Command.studio.subcommands.map(\.name)
    if result.status == .unavailable, let operand,
      Spelling.nearest(to: operand, in: commands) != nil
    {
      throw Failure.unknown("command", operand, among: commands)
    }
    ThemeLog.checked(result)
    let hasWork = Workspace.keepsWork(on: result.path, environment: finder.console.environment)
    let note = "your unsaved work on it is kept; \"\(Program.name)\" with no file offers it back"
    throw UnusableTheme(result: result, note: hasWork ? note : nil)
  }
}
