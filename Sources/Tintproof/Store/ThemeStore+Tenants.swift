/// For a tenant whose theme comes from outside the app. Nothing here is saved, and a theme that was
/// chosen over the tenant's stays.
extension ThemeStore {
  /// Switches to a tenant, whose theme may not be known yet: the default one stands in until then.
  package func enter(tenant: String) {
    change { state in
      let follows = state.followsTenant
      state.tenant = tenant
      if follows { state.showTenantsTheme() }
    }
  }

  /// Validates a theme and makes it a tenant's. It shows if that tenant is the current one.
  package func setTheme(_ theme: Theme, ofTenant tenant: String) throws(ValidationReport) {
    try change { state throws(ValidationReport) in
      let follows = state.followsTenant
      try state.registry.register(theme)
      try state.registry.assign(themeID: theme.id, toTenant: tenant)
      if follows { state.showTenantsTheme() }
    }
  }
}

extension StoreState {
  private var tenantsThemeID: String { tenant.flatMap { registry.tenants[$0] } ?? defaultThemeID }

  fileprivate var followsTenant: Bool { chosenTheme.id == registry[tenantsThemeID]?.id }

  fileprivate mutating func showTenantsTheme() {
    chosenTheme = registry[tenantsThemeID] ?? chosenTheme
  }
}
