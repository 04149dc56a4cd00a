import TintproofSystem

extension ThemeStore {
  /// Creates a store. With no arguments it has the built-in themes and touches no file.
  ///
  /// A saved or requested theme that cannot be used never stops it: see ``notices``.
  ///
  /// - Parameters:
  ///   - registry: The themes and tenants to choose from.
  ///   - defaultThemeID: The theme to use until another is chosen.
  ///   - settings: Where choices are saved.
  ///   - environment: Where variables such as `TINTPROOF_THEME` are looked up.
  public convenience init(
    registry: ThemeRegistry = ThemeRegistry(), defaultThemeID: String = "standard",
    settings: any SettingsStorage = MemorySettings(), environment: [String: String] = [:]
  ) {
    var state = StoreState(registry: registry)
    state.start(defaultThemeID, settings: settings, environment: ProcessEnvironment(environment))
    self.init(state: state, settings: settings)
  }

  /// Creates the store that most apps want: it adds the person's own themes, obeys their
  /// environment, and saves their choices under `appName`.
  ///
  /// - Parameters:
  ///   - appName: The name of the settings file.
  ///   - registry: The app's themes and tenants.
  ///   - defaultThemeID: The theme to use until another is chosen.
  ///   - environment: The variables to use instead of the process's own.
  public convenience init(
    appName: String, registry: ThemeRegistry = ThemeRegistry(), defaultThemeID: String = "standard",
    environment: [String: String]? = nil
  ) {
    let environment = environment.map(ProcessEnvironment.init) ?? .current
    var state = StoreState(registry: registry)
    if let folder = environment.themesFolder, File.kind(at: folder) != nil {
      let findings = state.registry.addThemes(in: folder)
      state.noticeLeftOut(findings)
    }
    let file = FileSettings(appName: appName, environment: environment.variables)
    if file == nil { state.notice("Choices will not be saved, because HOME is not set") }
    let settings: any SettingsStorage = file ?? MemorySettings()
    state.start(defaultThemeID, settings: settings, environment: environment)
    self.init(state: state, settings: settings)
  }

  /// Creates the store of an app with one theme of its own, which it uses until another is chosen.
  ///
  /// If the validator refuses `theme`, the app starts in `standard`, and ``notices`` says why.
  ///
  /// - Parameters:
  ///   - appName: The name of the settings file.
  ///   - theme: The app's theme.
  ///   - environment: The variables to use instead of the process's own.
  public convenience init(appName: String, theme: Theme, environment: [String: String]? = nil) {
    var registry = ThemeRegistry()
    var refusal: ValidationReport?
    do { try registry.register(theme) } catch { refusal = error }
    self.init(
      appName: appName, registry: registry,
      defaultThemeID: refusal == nil ? theme.id : Theme.standardID, environment: environment)
    noticeLeftOut(refusal?.findings ?? [])
  }

  /// Adds to ``notices`` the first error of each file that a registry did not take.
  package func noticeLeftOut(_ findings: [Finding]) {
    change { $0.noticeLeftOut(findings) }
  }
}

extension StoreState {
  fileprivate mutating func noticeLeftOut(_ findings: [Finding]) {
    var files: Set<String?> = []
    for finding in findings
    where finding.severity == .error && files.insert(finding.location?.path).inserted {
      notice("A theme was left out: \(finding.brief)")
    }
  }

  fileprivate mutating func start(
    _ defaultID: String, settings: any SettingsStorage, environment: ProcessEnvironment
  ) {
    attempt("The default theme") {
      $0.chosenTheme = try $0.registry.theme(id: defaultID)
      $0.defaultThemeID = defaultID
    }
    attempt("The settings file") { $0.restore(try settings.load()) }
    if !environment.variables.isEmpty { obey(environment) }
  }

  private mutating func restore(_ saved: Settings) {
    chosenAppearance = saved.appearance ?? .system
    chosenContrast = saved.contrast ?? .normal
    if let tenant = saved.tenant {
      attempt("The saved tenant") {
        $0.chosenTheme = try $0.registry.theme(forTenant: tenant)
        $0.tenant = tenant
      }
    }
    if let id = saved.themeID {
      attempt("The saved theme") { $0.chosenTheme = try $0.registry.theme(id: id) }
    }
  }

  mutating func attempt(_ subject: String, _ step: (inout StoreState) throws -> Void) {
    do {
      try step(&self)
    } catch {
      let reason = (error as? ValidationReport)?.errors.first?.brief ?? "\(error)"
      notice("\(subject) was not used: \(reason)")
    }
  }
}

extension Finding {
  fileprivate var brief: String { (location.map { "\($0): " } ?? "") + message }
}
