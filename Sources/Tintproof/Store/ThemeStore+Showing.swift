extension ThemeStore {
  /// A store that draws one side of `theme`, whether the validator accepts it or not.
  package static func showing(_ theme: Theme, _ appearance: Appearance) -> ThemeStore {
    let store = ThemeStore()
    store.preview(theme)
    store.setAppearance(AppearancePreference(appearance))
    return store
  }
}
