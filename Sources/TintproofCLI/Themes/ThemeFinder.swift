import Tintproof
import TintproofRemote
import TintproofSystem
import TintproofThemeLog

/// A theme that was asked for and cannot be found or loaded.
struct UnusableTheme: Error {
  let result: LoadResult
  /// A note to print after the errors.
  var note: String?
}

/// Turns a command line's THEME, `--theme`, `--tenant` and `--themes` into themes. It loads only
/// those that are asked for.
struct ThemeFinder {
  /// The folders of `--themes`.
  let givenFolders: [String]
  /// `givenFolders`, then the user's own folder if it exists. The first theme with an id wins.
  let folders: [String]
  let loader: ThemeLoader
  private let arguments: Arguments
  let console: Console
  /// The level to check at, instead of each theme's own.
  let level: ContrastLevel?

  init(_ arguments: Arguments, console: Console, level: ContrastLevel? = nil) throws(CommandError) {
    givenFolders = arguments.values(of: SharedOptions.themes)
    for folder in givenFolders {
      do {
        _ = try Folder.names(in: folder)
      } catch {
        throw CommandError("cannot read the themes folder \(error)")
      }
    }
    let own = console.environment.themesFolder.flatMap { File.kind(at: $0) == nil ? nil : $0 }
    folders = givenFolders + (own.map { [$0] } ?? [])
    loader = ThemeLoader(
      folders: folders, level: level,
      unknownNameAdvice: "give the path of your theme's file, or its folder with --themes")
    self.arguments = arguments
    self.console = console
    self.level = level
  }

  func source(named name: String) -> ThemeSource {
    name == "-" ? console.input : .named(name)
  }

  /// The theme that THEME or `--theme` names, if either is there.
  func namedTheme(operand: String?) throws -> Theme? {
    try namedSource(operand: operand).map(load)
  }

  /// Where the theme is, for a command that has no default.
  func requiredSource(operand: String?, of command: String) throws(CommandError) -> ThemeSource {
    if let source = try namedSource(operand: operand) { return source }
    if let tenant = arguments.value(of: SharedOptions.tenant) {
      return try source(ofTenant: tenant)
    }
    throw CommandError("THEME is missing", help: "try \"\(Program.name) \(command) acme.json\"")
  }

  func namedSource(operand: String?) throws(CommandError) -> ThemeSource? {
    if operand != nil, arguments.contains(SharedOptions.theme) {
      throw CommandError("the theme is named twice", help: "leave out THEME or --theme")
    }
    guard let name = operand ?? arguments.value(of: SharedOptions.theme) else { return nil }
    if arguments.contains(SharedOptions.tenant) {
      throw CommandError("a theme and --tenant cannot be used together", help: "leave one out")
    }
    return source(named: name)
  }

  func tenantTheme() throws -> Theme? {
    try arguments.value(of: SharedOptions.tenant).map { try load(source(ofTenant: $0)) }
  }

  /// The theme to work on. The choice saved by the studio is ignored, so that a script gives
  /// every user the same result.
  func chosenTheme(operand: String? = nil) throws -> Theme {
    let contrast: ContrastPreference? = console.preference("TINTPROOF_CONTRAST")
    return (contrast ?? .normal).applied(to: try baseTheme(operand: operand))
  }

  private func baseTheme(operand: String?) throws -> Theme {
    if let named = try namedTheme(operand: operand) { return named }
    let tenant = try tenantTheme()
    guard let name = console.environment["TINTPROOF_THEME"] else { return tenant ?? .standard }
    do {
      return try load(.named(name))
    } catch {
      console.warn("TINTPROOF_THEME is \(name.quotedForMessage), which cannot be used")
      throw error
    }
  }

  func load(_ source: ThemeSource) throws -> Theme {
    let result = read(source, with: loader.load).result
    ThemeLog.checked(result)
    guard let theme = result.theme else { throw UnusableTheme(result: result) }
    for warning in result.ignoredBrandWarnings {
      console.report(FindingPrinter(theme: theme, channel: console.errors).lines(for: warning))
    }
    return theme
  }

  /// Where a tenant's theme is: in a themes folder, or else in the cache that `sync` fills.
  func source(ofTenant tenant: String) throws(CommandError) -> ThemeSource {
    guard console.environment.configFolder != nil else { return .tenant(tenant) }
    let local = loader.load(.tenant(tenant))
    guard local.status == .unavailable else { return .tenant(tenant) }
    let remotes: Remotes
    do {
      remotes = try Remotes(console)
    } catch {
      throw CommandError(error.message, help: error.help)
    }
    guard let remote = remotes.source(ofTenant: tenant) else {
      guard let first = remotes.all.first, NameRule.tenant.allows(tenant) else {
        return .tenant(tenant)
      }
      let guess =
        local.findings.last?.suggestion
        ?? Spelling.nearest(to: tenant, in: remotes.syncedTenants)
      let advice = Self.advice(toSync: tenant, from: remotes.all.count == 1 ? first.name : "NAME")
      throw CommandError(
        "there is no tenant \"\(tenant)\"",
        help: guess.map { "did you mean \"\($0)\"? If not, \(advice)" } ?? advice)
    }
    var reason = "the file is damaged"
    do {
      if let cached = try RemoteClient(remote, options: remotes.options).cachedTheme(
        ofTenant: tenant)
      {
        return .bytes(Array(cached.theme.resolvedJSON().utf8), name: tenant, folder: nil)
      }
    } catch let error as RemoteError where !error.cause.isRefusal {
      throw CommandError(error.message, help: error.help)
    } catch {
      reason = (error as? RemoteError)?.message ?? "\(error)"
    }
    throw CommandError(
      "the cached theme of \"\(tenant)\" cannot be used: \(reason)",
      help: Self.advice(toSync: tenant, from: remote.name))
  }

  private static func advice(toSync tenant: String, from remote: String) -> String {
    "\"\(Program.name) sync \(remote) --tenant \(tenant)\" fetches its theme"
  }
}
