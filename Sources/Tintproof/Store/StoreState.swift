/// All that a ``ThemeStore`` holds, and the order in which its choices win.
struct StoreState: Sendable {
  var registry: ThemeRegistry
  var defaultThemeID: String = Theme.standardID
  var tenant: String?
  /// What the terminal has told of its colours, and ``Theme/terminal`` made from them.
  var terminal: (scheme: TerminalScheme, theme: Theme)?
  var previewedTheme: Theme?
  /// From `TINTPROOF_THEME`.
  var pinnedTheme: Theme?
  var chosenTheme: Theme = .standard
  /// From `TINTPROOF_APPEARANCE`.
  var pinnedAppearance: AppearancePreference?
  var chosenAppearance: AppearancePreference = .system
  /// From `TINTPROOF_CONTRAST`.
  var pinnedContrast: ContrastPreference?
  var chosenContrast: ContrastPreference = .normal
  /// Whether each variable has yet to be read, and the person has made no later choice.
  var awaitsEnvironment: (theme: Bool, appearance: Bool, contrast: Bool) = (true, true, true)
  private(set) var notices: [String] = []
  /// The theme with its contrast increased, while that is wanted.
  private var liftedTheme: Theme?

  init(registry: ThemeRegistry) {
    self.registry = registry
  }

  var theme: Theme { liftedTheme ?? baseTheme }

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
    if chooser.replacesVariables { (pinnedTheme, awaitsEnvironment.theme) = (nil, false) }
  }

  mutating func choose(_ appearance: AppearancePreference, by chooser: ThemeStore.Chooser) {
    chosenAppearance = appearance
    if chooser.replacesVariables { (pinnedAppearance, awaitsEnvironment.appearance) = (nil, false) }
  }

  mutating func choose(_ contrast: ContrastPreference, by chooser: ThemeStore.Chooser) {
    chosenContrast = contrast
    if chooser.replacesVariables { (pinnedContrast, awaitsEnvironment.contrast) = (nil, false) }
  }

  /// Brings ``theme`` up to date, unless what it is made from is the same as in `old`.
  mutating func liftTheme(since old: StoreState? = nil) {
    guard old?.contrast != contrast || old?.baseTheme != baseTheme else { return }
    liftedTheme = contrast == .normal ? nil : contrast.applied(to: baseTheme)
  }

  mutating func notice(_ text: String) {
    let text = text.withVisibleControls
    if !notices.contains(text) { notices.append(text) }
  }
}
