import Tintproof

extension EnvironmentValues {
  /// A phrase in the language of ``locale``.
  public func localized(_ phrase: Phrase) -> String {
    phrase.text(locale: locale, translations: self[TranslationsKey.self])
  }
}

extension View {
  /// Adds a language, or other words for one that the kit has, to the views inside.
  public func translation(_ translation: Translation) -> some View {
    transformEnvironment { $0[TranslationsKey.self].append(translation) }
  }
}

private enum TranslationsKey: EnvironmentKey {
  static let defaultValue: [Translation] = []
}
