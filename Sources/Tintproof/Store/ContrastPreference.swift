/// How much contrast the person wants.
public struct ContrastPreference: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case normal, high
  }

  let key: Key

  /// Each theme as it was made.
  public static let normal: ContrastPreference = ContrastPreference(key: .normal)
  /// Each theme lifted to AAA, with the least visible change.
  public static let high: ContrastPreference = ContrastPreference(key: .high)
  /// Every choice.
  public static let allCases: [ContrastPreference] = Key.allCases.map(ContrastPreference.init(key:))

  /// The name in settings and in `TINTPROOF_CONTRAST`.
  public var rawValue: String { key.rawValue }

  /// The theme as it is drawn with this preference.
  package func applied(to theme: Theme) -> Theme {
    // A repair can fail only when it has roles to keep.
    self == .high ? (try? theme.repaired(level: .aaa).theme) ?? theme : theme
  }
}
