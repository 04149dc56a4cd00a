import Tintproof
import TintproofFormats
import TintproofLog
import TintproofStudio
import TintproofThemeLog
import TintproofUI

/// What the program does when no command is named.
enum StudioCommand {
  @MainActor
  static func run(_ arguments: Arguments, console: Console) async throws -> ExitStatus {
    let options = try arguments.viewOptions()
    let finder = try ThemeFinder(arguments, console: console)
    let named = try open(arguments.operands.first, finder: finder)
    let store = try ThemeStore.personal(for: arguments, finder: finder, console: console)
    guard console.output.isTerminal else {
      throw CommandError(
        "the studio needs a terminal",
        help: "\"\(Program.name) render overview\" draws a page without one")
    }
    // Start the log console now, so that it has the records from before the first frame.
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
    var studio = Studio(store: store, workspace: workspace, folder: ".")
    if let named, let warning = named.brandWarning { studio.warn(warning, about: named.theme) }
    defer { report(workspace.recoveryState, on: console) }
    try await studio.run(store: store, options: options) {
      if studio.askBeforeInterrupt() { return true }
      // Ctrl-C ends the process, so say it now. It is shown once the terminal is restored.
      report(workspace.recoveryState, on: console)
      return false
    }
    return .success
  }

  private static func report(_ recovery: RecoveryState, on console: Console) {
    switch recovery {
    case .nothingUnsaved: break
    case .kept(let path):
      console.note("your unsaved work is in \(path); \"\(Program.name)\" offers it back")
    case .off(let reason): console.warn("your unsaved work was not kept: \(reason)")
    }
  }

  /// The theme that the command line names, if it names one.
  @MainActor
  private static func open(_ operand: String?, finder: ThemeFinder) throws -> (
    theme: Theme, document: ThemeDocument, isFile: Bool, brandWarning: Finding?
  )? {
    guard let source = try finder.namedSource(operand: operand) else { return nil }
    let (result, document, isFile) = finder.open(source)
    if let theme = result.theme, let document {
      return (theme, document, isFile, result.findings.first { $0.code == .noBrand })
    }
    // A word that names no theme may be a misspelt command.
    let commands = Program.commands.map(\.name)
    if result.status == .unavailable, let operand,
      Spelling.nearest(to: operand, in: commands) != nil
    {
      throw CommandError.unknown("command", operand, among: commands)
    }
    ThemeLog.checked(result)
    let hasWork = Workspace.keepsWork(on: result.path, environment: finder.console.environment)
    let note = "your unsaved work on it is kept; \"\(Program.name)\" with no file offers it back"
    throw UnusableTheme(result: result, note: hasWork ? note : nil)
  }
}
