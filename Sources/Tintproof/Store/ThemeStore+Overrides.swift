import TintproofSystem

extension ThemeStore {
  /// Lets the person's variables win, if they were not read when the store was made. Whatever shows
  /// a theme on a terminal calls this, so that no app can forget to.
  package func obey(_ environment: ProcessEnvironment) {
    change { $0.obey(environment) }
  }
}

extension StoreState {
  mutating func obey(_ environment: ProcessEnvironment) {
    defer { awaitsEnvironment = (false, false, false) }
    if awaitsEnvironment.theme, let reference = environment["TINTPROOF_THEME"] {
      attempt("TINTPROOF_THEME") {
        let loader = ThemeLoader(
          registry: $0.registry, folders: [environment.themesFolder].compactMap(\.self))
        $0.pinnedTheme = try loader.check(.named(reference)).acceptedTheme()
      }
    }
    if awaitsEnvironment.appearance, let name = environment["TINTPROOF_APPEARANCE"] {
      pinnedAppearance = Spelling.match(name)
      if pinnedAppearance == nil {
        notice(
          "TINTPROOF_APPEARANCE was not used: \(name.quotedForMessage) is not system, light or dark"
        )
      }
    }
    if awaitsEnvironment.contrast, let name = environment["TINTPROOF_CONTRAST"] {
      pinnedContrast = Spelling.match(name)
      if pinnedContrast == nil {
        notice("TINTPROOF_CONTRAST was not used: \(name.quotedForMessage) is not normal or high")
      }
    }
  }
}
