extension ThemeStore {
  /// Switches to a registered theme.
  ///
  /// - Throws: A report that lists the known ids. Nothing changes then.
  public func selectTheme(id: String, by chooser: Chooser = .app) throws(ValidationReport) {
    try change(
      { state throws(ValidationReport) in
        state.choose(try state.registry.theme(id: id), by: chooser)
      }, saving: chooser.isSaved ? { @Sendable in $0.themeID = id } : nil)
  }

  /// Switches to a tenant and its theme, or with nil back to the app's default theme.
  ///
  /// - Throws: A report, if the tenant or its theme is not known. Nothing changes then.
  public func selectTenant(_ tenant: String?, by chooser: Chooser = .app) throws(ValidationReport) {
    try change(
      { state throws(ValidationReport) in
        // The theme is the tenant's choice, whoever chose the tenant.
        state.choose(try state.theme(forTenant: tenant), by: .app)
        state.tenant = tenant
      },
      saving: chooser.isSaved ? { @Sendable in ($0.tenant, $0.themeID) = (tenant, nil) } : nil)
  }

  /// Validates a theme, registers it and switches to it. The theme is not in the next run's
  /// registry, so the saved choice stays as it is.
  ///
  /// - Throws: The findings, if the theme is refused. Nothing changes then.
  public func apply(_ theme: Theme, by chooser: Chooser = .app) throws(ValidationReport) {
    try change { state throws(ValidationReport) in
      try state.registry.register(theme)
      state.choose(theme, by: chooser)
    }
  }

  /// Shows any theme, readable or not, until the next choice or ``endPreview()``. It is not
  /// validated, registered or saved.
  public func preview(_ theme: Theme) {
    change { $0.previewedTheme = theme }
  }

  /// Goes back to the theme that was in use before ``preview(_:)``.
  public func endPreview() {
    change { $0.previewedTheme = nil }
  }

  /// Switches between light, dark and following the terminal.
  public func setAppearance(_ appearance: AppearancePreference, by chooser: Chooser = .app) {
    change(
      { $0.choose(appearance, by: chooser) },
      saving: chooser.isSaved ? { @Sendable in $0.appearance = appearance } : nil)
  }

  /// Turns "increase contrast" on or off, for this theme and every later one.
  public func setContrast(_ contrast: ContrastPreference, by chooser: Chooser = .app) {
    change(
      { $0.choose(contrast, by: chooser) },
      saving: chooser.isSaved ? { @Sendable in $0.contrast = contrast } : nil)
  }
}
