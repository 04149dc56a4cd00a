import Tintproof
import TintproofSystem
import TintproofThemeLog

/// A theme that was asked for and cannot be found or loaded.
struct UnusableTheme: Error {
  let result: LoadResult
  /// What else there is to know, after the errors.
  var note: String?
}

/// Turns a command line's THEME, `--theme`, `--tenant` and `--themes` into themes. It loads only
/// those that are asked for.
struct ThemeFinder {
  /// The folders of `--themes`.
  let givenFolders: [String]
  /// Those, and then the person's own if it exists. An id means the first theme that has it.
  let folders: [String]
  let loader: ThemeLoader
  private let arguments: Arguments
  let console: Console
  /// The level to judge at, in place of each theme's own.
  let level: ContrastLevel?

  init(_ arguments: Arguments, console: Console, level: ContrastLevel? = nil) throws(Failure) {
    givenFolders = arguments.values[Option.themes.name] ?? []
    for folder in givenFolders {
      do {
        _ = try Folder.names(in: folder)
      } catch {
        throw Failure("cannot read the themes folder \(error)")
      }
    }
    let own = console.environment.themesFolder.flatMap { File.kind(at: $0) == nil ? nil : $0 }
    folders = givenFolders + (own.map { [$0] } ?? [])
    loader = ThemeLoader(folders: folders, level: level)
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
  func requiredSource(operand: String?, of command: String) throws(Failure) -> ThemeSource {
    if let source = try namedSource(operand: operand) { return source }
    if let tenant = arguments[.tenant] { return try source(ofTenant: tenant) }
    throw Failure("THEME is missing", help: "try \"\(Program.name) \(command) acme.json\"")
  }

  func namedSource(operand: String?) throws(Failure) -> ThemeSource? {
    if operand != nil, arguments.contains(.theme) {
      throw Failure("the theme is named twice", help: "leave out THEME or --theme")
    }
    guard let name = operand ?? arguments[.theme] else { return nil }
    if arguments.contains(.tenant) {
      throw Failure("a theme and --tenant cannot be used together", help: "leave one out")
    }
    return source(named: name)
  }

  func tenantsTheme() throws -> Theme? {
    try arguments[.tenant].map { try load(source(ofTenant: $0)) }
  }

  /// The theme to work on. The studio's remembered choice plays no part, so that a script gives
  /// everyone the same result.
  func chosenTheme(operand: String? = nil) throws -> Theme {
    let contrast: ContrastPreference? = console.preference("TINTPROOF_CONTRAST")
    return (contrast ?? .normal).applied(to: try baseTheme(operand: operand))
  }

  private func baseTheme(operand: String?) throws -> Theme {
    if let named = try namedTheme(operand: operand) { return named }
    let tenants = try tenantsTheme()
    guard let name = console.environment["TINTPROOF_THEME"] else { return tenants ?? .standard }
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
    return theme
  }
}
