import Tintproof

extension EnvironmentValues {
  /// A phrase in the language of ``locale``.
  public func localized(_ phrase: Phrase) -> String {
    phrase.text(locale: locale, translations: self[TranslationsKey.self])
  }
}

extension View {
  /// Adds a language for the views inside, or overrides some of the kit's words in one.
  public func translation(_ translation: Translation) -> some View {
    transformEnvironment { $0[TranslationsKey.self].append(translation) }
  }
}

private enum TranslationsKey: EnvironmentKey {
  static let defaultValue: [Translation] = []
}
