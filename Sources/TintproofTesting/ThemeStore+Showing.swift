import Tintproof

extension ThemeStore {
  /// A store that draws one side of `theme`, whether the validator accepts it or not.
  static func showing(_ theme: Theme, _ appearance: Appearance) -> ThemeStore {
    let store = ThemeStore()
    store.preview(theme)
    store.setAppearance(appearance == .dark ? .dark : .light)
    return store
  }
}
