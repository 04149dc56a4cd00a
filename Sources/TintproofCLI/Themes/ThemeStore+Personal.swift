import Tintproof

extension ThemeStore {
  /// The person's own themes, with the choices that they saved in the studio. Choices on the
  /// command line apply to this run only.
  static func personal(for arguments: Arguments, finder: ThemeFinder, console: Console) throws
    -> ThemeStore
  {
    let tenantTheme = try finder.tenantTheme()
    var registry = ThemeRegistry()
    let findings = finder.givenFolders.reversed().flatMap { registry.addThemes(in: $0) }
    let store = ThemeStore(
      appName: "studio", registry: registry, environment: console.environment.variables)
    store.reportSkippedThemes(findings)
    if let tenantTheme, let tenant = arguments.value(of: SharedOptions.tenant),
      case .bytes = try finder.source(ofTenant: tenant)
    {
      try store.setTheme(tenantTheme, ofTenant: tenant)
    }
    if let tenantTheme,
      (try? store.selectTenant(arguments.value(of: SharedOptions.tenant), by: .commandLine)) == nil
    {
      store.preview(tenantTheme)
    }
    if let appearance = arguments.value(of: SharedOptions.appearance) {
      store.setAppearance(appearance, by: .commandLine)
    }
    return store
  }
}
