import Tintproof
import TintproofCatalog
import TintproofFormats
import TintproofRemote

/// The values that are not a fixed choice, known by the names that the help gives them.
extension PartialLine {
  func values(ofOption name: String, placeholder: String) -> Offer {
    switch (name, placeholder) {
    case ("--from", _): Offer(words: ImportFormat.all.map(\.name))
    case ("--to", _): Offer(words: ExportFormat.all.map(\.name))
    case ("--tenant", _): tenants
    case ("--palette", _), (_, "THEME"): themes
    case (_, "ROLE"): Offer(words: ColorRole.builtIn.map(\.name))
    case (_, "FOLDER"), (_, "SITE"): Offer(paths: .folders)
    default:
      Offer(paths: placeholder.hasSuffix("FILE") || placeholder.hasSuffix("KEY") ? .files : .none)
    }
  }

  func values(ofOperand name: String) -> Offer {
    switch name {
    case "THEME", "THEME|FOLDER", "OLD", "NEW": themes
    case "TOKEN": Offer(words: Theme.standard.tokenPaths)
    case "PAGE": Offer(words: CatalogPage.all.map(\.id))
    case "NAME": Offer(words: (try? Remotes(console))?.all.map(\.name) ?? [])
    case "SHELL": Offer(words: CompletionScript.allCases.map(\.rawValue))
    case "COMMAND": Offer(commands: Invocation(operands, root: .studio).path.command.subcommands)
    case "FOLDER": Offer(paths: .folders)
    case "ID", "URL", "FG", "BG": Offer()
    default: Offer(paths: .files)
    }
  }

  /// The built-in ids, the person's own, those of the line's `--themes` folders, and any file.
  private var themes: Offer {
    let files = finder.map { $0.folders.flatMap($0.loader.check(folder:)) } ?? []
    let themes = Theme.builtIn + [.terminal] + files.compactMap(\.theme)
    return Offer(words: themes.map(\.id), paths: .files)
  }

  /// Those of the same folders, and those that have been synced.
  private var tenants: Offer {
    let synced = (try? Remotes(console))?.syncedTenants ?? []
    let names = (finder?.loader.tenants ?? []) + synced
    // A file may name a tenant anything, and bash would put that on the line unquoted.
    return Offer(words: names.filter(NameRule.tenant.allows).sorted())
  }

  private var finder: ThemeFinder? {
    let folders = words.compactMap { word -> String? in
      guard case .option(Option.themes.name, let folder?) = word else { return nil }
      // The shell has not expanded the line yet.
      guard folder.hasPrefix("~/"), let home = console.environment["HOME"] else { return folder }
      return home + folder.dropFirst()
    }
    let arguments = Arguments(values: [Option.themes.name: folders])
    return try? ThemeFinder(arguments, console: console)
  }
}
