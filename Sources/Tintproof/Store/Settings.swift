import Synchronization

/// The choices that outlast a run. Nil means that none was made.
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
