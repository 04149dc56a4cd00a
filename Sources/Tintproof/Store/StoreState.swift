import TintproofSystem

/// The state of a ``ThemeStore``, and the precedence of its choices.
struct StoreState: Sendable {
  var registry: ThemeRegistry
  private var defaultThemeID: String = Theme.standardID
  var tenant: String?
  /// The colours that the terminal reported, and ``Theme/terminal`` made from them.
  var terminal: (scheme: TerminalScheme, theme: Theme)?
  var previewedTheme: Theme?
  /// From `TINTPROOF_THEME`.
  private var pinnedTheme: Theme?
  private var chosenTheme: Theme = .standard
  /// From `TINTPROOF_APPEARANCE`.
  private var pinnedAppearance: AppearancePreference?
  private var chosenAppearance: AppearancePreference = .system
  /// From `TINTPROOF_CONTRAST`.
  private var pinnedContrast: ContrastPreference?
  private var chosenContrast: ContrastPreference = .normal
  /// For each environment variable, whether it should still be read: it has not been read yet, and
  /// the user has not chosen since.
  private var unreadVariables: (theme: Bool, appearance: Bool, contrast: Bool) = (true, true, true)
  private(set) var notices: [String] = []
  /// The theme with its contrast increased, while that is wanted.
  private var highContrastTheme: Theme?

  init(registry: ThemeRegistry) {
    self.registry = registry
  }

  var theme: Theme { highContrastTheme ?? baseTheme }

  var baseTheme: Theme {
    let theme = previewedTheme ?? pinnedTheme ?? chosenTheme
    return theme.followsTerminal ? terminal?.theme ?? theme : theme
  }

  var contrast: ContrastPreference { pinnedContrast ?? chosenContrast }
  var appearance: AppearancePreference { pinnedAppearance ?? chosenAppearance }

  func theme(forTenant tenant: String?) throws(ValidationReport) -> Theme {
    guard let tenant else { return try registry.theme(id: defaultThemeID) }
    return try registry.theme(forTenant: tenant)
  }

  mutating func choose(_ theme: Theme, by chooser: ThemeStore.Chooser) {
    chosenTheme = theme
    previewedTheme = nil
    if chooser.replacesVariables {
      pinnedTheme = nil
      unreadVariables.theme = false
    }
  }

  mutating func choose(_ appearance: AppearancePreference, by chooser: ThemeStore.Chooser) {
    chosenAppearance = appearance
    if chooser.replacesVariables {
      pinnedAppearance = nil
      unreadVariables.appearance = false
    }
  }

  mutating func choose(_ contrast: ContrastPreference, by chooser: ThemeStore.Chooser) {
    chosenContrast = contrast
    if chooser.replacesVariables {
      pinnedContrast = nil
      unreadVariables.contrast = false
    }
  }

  /// Recomputes ``theme``, unless its inputs are the same as in `old`.
  mutating func applyContrast(since old: StoreState? = nil) {
    guard old?.contrast != contrast || old?.baseTheme != baseTheme else { return }
    highContrastTheme = contrast == .normal ? nil : contrast.applied(to: baseTheme)
  }

  mutating func notice(_ text: String) {
    let text = text.withVisibleControls
    if !notices.contains(text) { notices.append(text) }
  }

  mutating func applyOverrides(from environment: ProcessEnvironment) {
    defer { unreadVariables = (false, false, false) }
    if unreadVariables.theme, let reference = environment["TINTPROOF_THEME"] {
      attempt("TINTPROOF_THEME") {
        let loader = ThemeLoader(
          registry: $0.registry, folders: [environment.themesFolder].compactMap(\.self))
        $0.pinnedTheme = try loader.check(.named(reference)).acceptedTheme()
      }
    }
    if unreadVariables.appearance, let name = environment["TINTPROOF_APPEARANCE"] {
      pinnedAppearance = Spelling.match(name)
      if pinnedAppearance == nil {
        notice(
          "TINTPROOF_APPEARANCE was not used: \(name.quotedForMessage) is not system, light or dark"
        )
      }
    }
    if unreadVariables.contrast, let name = environment["TINTPROOF_CONTRAST"] {
      pinnedContrast = Spelling.match(name)
      if pinnedContrast == nil {
        notice("TINTPROOF_CONTRAST was not used: \(name.quotedForMessage) is not normal or high")
      }
    }
  }

  mutating func reportSkippedThemes(_ findings: [Finding]) {
    var files: Set<String?> = []
    for finding in findings
    where finding.severity == .error && files.insert(finding.location?.path).inserted {
      notice("A theme was left out: \(finding.brief)")
    }
  }

  mutating func start(
    _ defaultID: String, settings: any SettingsStorage, environment: ProcessEnvironment
  ) {
    attempt("The default theme") {
      $0.chosenTheme = try $0.registry.theme(id: defaultID)
      $0.defaultThemeID = defaultID
    }
    attempt("The settings file") { $0.restore(try settings.load()) }
    if !environment.variables.isEmpty { applyOverrides(from: environment) }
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

  private mutating func attempt(_ subject: String, _ step: (inout StoreState) throws -> Void) {
    do {
      try step(&self)
    } catch {
      let reason = (error as? ValidationReport)?.errors.first?.brief ?? "\(error)"
      notice("\(subject) was not used: \(reason)")
    }
  }

  private var tenantsThemeID: String { tenant.flatMap { registry.tenants[$0] } ?? defaultThemeID }

  var followsTenant: Bool { chosenTheme.id == registry[tenantsThemeID]?.id }

  mutating func showTenantsTheme() {
    chosenTheme = registry[tenantsThemeID] ?? chosenTheme
  }
}

extension Finding {
  fileprivate var brief: String { (location.map { "\($0): " } ?? "") + message }
}
