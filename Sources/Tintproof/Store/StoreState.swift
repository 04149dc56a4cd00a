/// All that a ``ThemeStore`` holds, and the order in which its choices win.
struct StoreState: Sendable {
  var registry: ThemeRegistry
  var defaultThemeID: String = Theme.standardID
  var tenant: String?
  var previewedTheme: Theme?
  /// From `TINTPROOF_THEME`.
  var pinnedTheme: Theme?
  var chosenTheme: Theme = .standard
  /// From `TINTPROOF_APPEARANCE`.
  var pinnedAppearance: AppearancePreference?
  var chosenAppearance: AppearancePreference = .system
  /// Whether each variable has yet to be read, and the person has made no later choice.
  var awaitsEnvironment: (theme: Bool, appearance: Bool) = (true, true)
  private(set) var notices: [String] = []

  init(registry: ThemeRegistry) {
    self.registry = registry
  }

  var theme: Theme { previewedTheme ?? pinnedTheme ?? chosenTheme }
  var appearance: AppearancePreference { pinnedAppearance ?? chosenAppearance }

  func theme(forTenant tenant: String?) throws(ValidationReport) -> Theme {
    guard let tenant else { return try registry.theme(id: defaultThemeID) }
    return try registry.theme(forTenant: tenant)
  }

  mutating func choose(_ theme: Theme, by chooser: ThemeStore.Chooser) {
    chosenTheme = theme
    previewedTheme = nil
    if chooser != .app { (pinnedTheme, awaitsEnvironment.theme) = (nil, false) }
  }

  mutating func choose(_ appearance: AppearancePreference, by chooser: ThemeStore.Chooser) {
    chosenAppearance = appearance
    if chooser != .app { (pinnedAppearance, awaitsEnvironment.appearance) = (nil, false) }
  }

  mutating func notice(_ text: String) {
    let text = text.withVisibleControls
    if !notices.contains(text) { notices.append(text) }
  }
}
