import Tintproof
import TintproofCatalog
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
      ValidateCommand.command, ListCommand.command, NewCommand.command, DiffCommand.command,
      GetCommand.command, ResolveCommand.command, FixCommand.command, ContrastCommand.command,
      RenderCommand.command, AuditCommand.command, HelpCommand.command,
    ], action: StudioCommand.run)
}

private enum StudioCommand {
  @MainActor
  static func run(_ arguments: Arguments, console: Console) async throws -> ExitStatus {
    let options = try arguments.viewOptions()
    let store = try store(for: arguments, console: console)
    guard console.output.isTerminal else {
      throw Failure(
        "the studio needs a terminal",
        help: "\"\(Program.name) render overview\" draws a page without one")
    }
    try await Catalog(store: store).run(store: store, options: options)
    return .success
  }

  /// What the command line chooses lasts for this run; what is chosen in the studio is remembered.
  private static func store(for arguments: Arguments, console: Console) throws -> ThemeStore {
    let finder = try ThemeFinder(arguments, console: console)
    let named = try namedTheme(arguments.operands.first, finder: finder)
    let tenants = try finder.tenantsTheme()
    var registry = ThemeRegistry()
    for folder in finder.givenFolders.reversed() {
      if registry.addThemes(in: folder).contains(where: { $0.severity == .error }) {
        console.warn("themes in \(folder) were left out; \"\(Program.name) validate\" says why")
      }
    }
    let store = ThemeStore(
      appName: "studio", registry: registry, environment: console.environment.variables)
    if let named, (try? store.apply(named, by: .commandLine)) == nil { store.preview(named) }
    if let tenants, (try? store.selectTenant(arguments[.tenant], by: .commandLine)) == nil {
      store.preview(tenants)
    }
    if let appearance: AppearancePreference = arguments.keyword(.appearance) {
      store.setAppearance(appearance, by: .commandLine)
    }
    return store
  }

  /// A word that names no theme may be a misspelt command.
  private static func namedTheme(_ operand: String?, finder: ThemeFinder) throws -> Theme? {
    do {
      return try finder.namedTheme(operand: operand)
    } catch let unusable as UnusableTheme where unusable.result.status == .unavailable {
      let commands = Command.studio.subcommands.map(\.name)
      guard let operand, Spelling.nearest(to: operand, in: commands) != nil else { throw unusable }
      throw Failure.unknown("command", operand, among: commands)
    }
  }
}
