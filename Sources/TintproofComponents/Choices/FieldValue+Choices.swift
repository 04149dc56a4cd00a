import Tintproof
import TintproofViews

extension FieldValue {
  /// A value that is chosen from a list of any length. Only plain mode prints the list, so no other
  /// frame makes its titles.
  static func choices(
    _ text: String, titles: () -> [String], in environment: EnvironmentValues,
    set: @escaping (String) -> Phrase?
  ) -> FieldValue {
    FieldValue(text: text, kind: .choice(environment.isPlainMode ? titles() : []), set: set)
  }
}

extension EnvironmentValues {
  /// Whether forms are asked one line at a time.
  var isPlainMode: Bool { formObserver != nil }
}
