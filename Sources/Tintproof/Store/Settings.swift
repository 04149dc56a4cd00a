import Synchronization

/// The choices that are saved between runs. Nil means that none was made.
public struct Settings: Hashable, Sendable {
  /// The id of the chosen theme.
  public var themeID: String?
  /// The chosen tenant.
  public var tenant: String?
  /// The chosen appearance.
  public var appearance: AppearancePreference?
  /// The chosen contrast.
  public var contrast: ContrastPreference?

  /// Creates settings with the given choices.
  public init(
    themeID: String? = nil, tenant: String? = nil, appearance: AppearancePreference? = nil,
    contrast: ContrastPreference? = nil
  ) {
    self.themeID = themeID
    self.tenant = tenant
    self.appearance = appearance
    self.contrast = contrast
  }
}

/// Where a ``ThemeStore`` keeps its ``Settings``.
public protocol SettingsStorage: Sendable {
  /// The saved settings. The store turns an error into a notice and goes on without them.
  func load() throws -> Settings

  /// Changes the saved settings, leaving alone what `change` does not touch.
  func update(_ change: (inout Settings) -> Void) throws
}

/// Settings that last as long as this object does, for tests and previews.
public final class MemorySettings: SettingsStorage {
  private let settings: Mutex<Settings>

  /// Creates storage that starts with `settings`.
  public init(_ settings: Settings = Settings()) {
    self.settings = Mutex(settings)
  }

  /// The settings as they are now.
  public func load() -> Settings {
    settings.withLock { $0 }
  }

  /// Applies `change` to the settings.
  public func update(_ change: (inout Settings) -> Void) {
    settings.withLock { change(&$0) }
  }
}

/// The user's choice of light or dark mode.
public enum AppearancePreference: String, Hashable, Sendable, CaseIterable {
  /// Follow the terminal's own background.
  case system
  /// Always the light mode.
  case light
  /// Always the dark mode.
  case dark

  package init(_ appearance: Appearance) {
    self = appearance == .dark ? .dark : .light
  }

  /// The appearance to draw on a terminal whose own is `system`.
  public func resolved(system: Appearance) -> Appearance {
    switch self {
    case .system: system
    case .light: .light
    case .dark: .dark
    }
  }
}

/// How much contrast the user wants.
public struct ContrastPreference: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case normal, high
  }

  let key: Key

  /// Each theme as it was made.
  public static let normal: ContrastPreference = ContrastPreference(key: .normal)
  /// Each theme repaired to AAA, with the least visible change.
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
