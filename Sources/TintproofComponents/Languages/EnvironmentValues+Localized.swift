import Tintproof
import TintproofViews

extension EnvironmentValues {
  /// A phrase in the language of ``locale``. Its English form is its key.
  public func localized(_ english: String) -> String { english }
}
