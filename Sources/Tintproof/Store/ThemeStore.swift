import Observation
import Synchronization
import TintproofSystem

/// The theme and appearance that an app is using. It can be read and changed from any thread.
///
/// ```swift
/// let store = ThemeStore(appName: "notes")
/// try store.selectTheme(id: "forest")
/// store.setAppearance(.dark)
/// ```
///
/// Views follow it through Observation, and other code through ``observe(_:)``.
public final class ThemeStore: Sendable, Observable {
  private struct Observers {
    var lastID: Int = 0
    var handlers: [(id: Int, call: @Sendable () -> Void)] = []
  }

  private let state: Mutex<StoreState>
  /// Held from a change until it is saved, so that the last change is also the last one saved.
  private let storage: Mutex<any SettingsStorage>
  private let observers: Mutex<Observers> = Mutex(Observers())
  private let saver: Mutex<BackgroundSaver?> = Mutex(nil)
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  private init(state: StoreState, settings: any SettingsStorage) {
    var state = state
    state.applyContrast()
    self.state = Mutex(state)
    storage = Mutex(settings)
  }

  /// The theme to draw with.
  public var theme: Theme { read(\.theme) { $0.theme } }

  /// The theme as it was chosen, before ``contrast`` is applied.
  public var baseTheme: Theme { read(\.baseTheme) { $0.baseTheme } }

  /// Whether ``theme`` is repaired to AAA.
  public var contrast: ContrastPreference { read(\.contrast) { $0.contrast } }

  /// The mode of the theme that is wanted.
  public var appearance: AppearancePreference { read(\.appearance) { $0.appearance } }

  /// The themes and tenants to choose from.
  public var registry: ThemeRegistry { read(\.registry) { $0.registry } }

  /// The tenant that was selected, if any.
  public var tenant: String? { read(\.tenant) { $0.tenant } }

  /// Messages about problems that the store recovered from, such as a damaged settings file.
  public var notices: [String] { read(\.notices) { $0.notices } }

  /// Calls `handler` after each change, on the thread that made it, while the result is kept.
  public func observe(_ handler: @escaping @Sendable () -> Void) -> ThemeObservation {
    let id = observers.withLock {
      $0.lastID += 1
      $0.handlers.append(($0.lastID, handler))
      return $0.lastID
    }
    return ThemeObservation { [weak self] in self?.removeObserver(id) }
  }

  /// The terminal's colours, once it has reported them.
  package var terminalScheme: TerminalScheme? { state.withLock { $0.terminal?.scheme } }

  /// Fills in the colours of ``Theme/terminal``.
  package func setTerminalScheme(_ scheme: TerminalScheme) {
    guard scheme != terminalScheme else { return }
    let theme = Theme.terminal(for: scheme)
    change { $0.terminal = (scheme, theme) }
  }

  private func removeObserver(_ id: Int) {
    // The handler is released outside the lock, since it may own another observation.
    _ = observers.withLock { observers in
      observers.handlers.firstIndex { $0.id == id }.map { observers.handlers.remove(at: $0) }
    }
  }

  private func read<Value: Sendable>(
    _ property: KeyPath<ThemeStore, Value>, _ value: (StoreState) -> Value
  ) -> Value {
    registrar.access(self, keyPath: property)
    return state.withLock { value($0) }
  }

  /// Makes a change atomically, then saves it and notifies the observers.
  private func change<Failure>(
    _ edit: (inout StoreState) throws(Failure) -> Void,
    saving save: (@Sendable (inout Settings) -> Void)? = nil
  ) throws(Failure) {
    let (old, new) = try storage.withLock { storage throws(Failure) in
      let old = state.withLock { $0 }
      var new = old
      try edit(&new)
      new.applyContrast(since: old)
      if let save, let saver = saver.withLock({ $0 }) {
        saver.add { [storage] in
          if let problem = Self.attempt(save, in: storage) { self.change { $0.notice(problem) } }
        }
      } else if let save, let problem = Self.attempt(save, in: storage) {
        new.notice(problem)
      }
      state.withLock { $0 = new }
      return (old, new)
    }
    notify(from: old, to: new)
  }

  /// Runs `work` while choices are saved on another thread, in order, and returns once all are
  /// saved. Saving waits for the disk, and must not delay a frame.
  @MainActor
  package func savingInBackground(_ work: () async throws -> Void) async rethrows {
    let background = BackgroundSaver()
    saver.withLock { $0 = background }
    defer {
      saver.withLock { $0 = nil }
      background.finish()
    }
    try await work()
  }

  private static func attempt(_ save: (inout Settings) -> Void, in storage: any SettingsStorage)
    -> String?
  {
    do {
      try storage.update(save)
      return nil
    } catch {
      return "The choice was not saved: \(error)"
    }
  }

  /// Notifies Observation after the change, not before it. Otherwise a thread that it wakes could
  /// read the old value and go back to sleep.
  private func notify(from old: StoreState, to new: StoreState) {
    let changes = [
      notify(\.theme, if: old.theme != new.theme),
      notify(\.baseTheme, if: old.baseTheme != new.baseTheme),
      notify(\.contrast, if: old.contrast != new.contrast),
      notify(\.appearance, if: old.appearance != new.appearance),
      notify(\.tenant, if: old.tenant != new.tenant),
      notify(\.registry, if: old.registry != new.registry),
      notify(\.notices, if: old.notices != new.notices),
    ]
    guard changes.contains(true) else { return }
    for handler in observers.withLock({ $0.handlers }) { handler.call() }
  }

  private func notify(_ property: KeyPath<ThemeStore, some Any>, if hasChanged: Bool) -> Bool {
    if hasChanged { registrar.withMutation(of: self, keyPath: property) {} }
    return hasChanged
  }

  /// Creates a store. With no arguments it has the built-in themes and touches no file.
  ///
  /// If a saved or requested theme cannot be used, the store still starts, and ``notices`` says
  /// why.
  ///
  /// - Parameters:
  ///   - registry: The themes and tenants to choose from.
  ///   - defaultThemeID: The theme to use until another is chosen.
  ///   - settings: Where choices are saved.
  ///   - environment: Where variables such as `TINTPROOF_THEME` are looked up.
  public convenience init(
    registry: ThemeRegistry = ThemeRegistry(), defaultThemeID: String = "standard",
    settings: any SettingsStorage = MemorySettings(), environment: [String: String] = [:]
  ) {
    var state = StoreState(registry: registry)
    state.start(defaultThemeID, settings: settings, environment: ProcessEnvironment(environment))
    self.init(state: state, settings: settings)
  }

  /// Creates the store that most apps need. It adds the user's own themes, applies their
  /// environment variables, and saves their choices under `appName`.
  ///
  /// - Parameters:
  ///   - appName: The name of the settings file.
  ///   - registry: The app's themes and tenants.
  ///   - defaultThemeID: The theme to use until another is chosen.
  ///   - environment: The variables to use instead of the process's own.
  public convenience init(
    appName: String, registry: ThemeRegistry = ThemeRegistry(), defaultThemeID: String = "standard",
    environment: [String: String]? = nil
  ) {
    let environment = environment.map(ProcessEnvironment.init) ?? .current
    var state = StoreState(registry: registry)
    if let folder = environment.themesFolder, File.kind(at: folder) != nil {
      let findings = state.registry.addThemes(in: folder)
      state.reportSkippedThemes(findings)
    }
    let file = FileSettings(appName: appName, environment: environment.variables)
    if file == nil { state.notice("Choices will not be saved, because HOME is not set") }
    let settings: any SettingsStorage = file ?? MemorySettings()
    state.start(defaultThemeID, settings: settings, environment: environment)
    self.init(state: state, settings: settings)
  }

  /// Creates the store of an app with one theme of its own, which it uses until another is chosen.
  ///
  /// If the validator rejects `theme`, the app starts in `standard`, and ``notices`` says why.
  ///
  /// - Parameters:
  ///   - appName: The name of the settings file.
  ///   - theme: The app's theme.
  ///   - environment: The variables to use instead of the process's own.
  public convenience init(appName: String, theme: Theme, environment: [String: String]? = nil) {
    var registry = ThemeRegistry()
    var rejection: ValidationReport?
    do { try registry.register(theme) } catch { rejection = error }
    self.init(
      appName: appName, registry: registry,
      defaultThemeID: rejection == nil ? theme.id : Theme.standardID, environment: environment)
    reportSkippedThemes(rejection?.findings ?? [])
  }

  /// Adds to ``notices`` the first error of each file that a registry rejected.
  package func reportSkippedThemes(_ findings: [Finding]) {
    change { $0.reportSkippedThemes(findings) }
  }

  /// Switches to a registered theme.
  ///
  /// - Throws: A report that lists the known ids. Nothing changes then.
  public func selectTheme(id: String, by chooser: Chooser = .app) throws(ValidationReport) {
    try change(
      { state throws(ValidationReport) in
        state.choose(try state.registry.theme(id: id), by: chooser)
      }, saving: chooser.isSaved ? { @Sendable in $0.themeID = id } : nil)
  }

  /// Switches to a tenant and its theme, or with nil back to the app's default theme.
  ///
  /// - Throws: A report, if the tenant or its theme is not known. Nothing changes then.
  public func selectTenant(_ tenant: String?, by chooser: Chooser = .app) throws(ValidationReport) {
    try change(
      { state throws(ValidationReport) in
        // The tenant decides the theme, so it counts as the app's choice even if the user chose the
        // tenant.
        state.choose(try state.theme(forTenant: tenant), by: .app)
        state.tenant = tenant
      },
      saving: chooser.isSaved
        ? { @Sendable in
          $0.tenant = tenant
          $0.themeID = nil
        } : nil)
  }

  /// Validates a theme, registers it and switches to it. The theme is not in the next run's
  /// registry, so the saved choice stays as it is.
  ///
  /// - Throws: The findings, if the theme is rejected. Nothing changes then.
  public func apply(_ theme: Theme, by chooser: Chooser = .app) throws(ValidationReport) {
    try change { state throws(ValidationReport) in
      try state.registry.register(theme)
      state.choose(theme, by: chooser)
    }
  }

  /// Shows any theme, readable or not, until the next choice or ``endPreview()``. It is not
  /// validated, registered or saved.
  public func preview(_ theme: Theme) {
    change { $0.previewedTheme = theme }
  }

  /// Goes back to the theme that was in use before ``preview(_:)``.
  public func endPreview() {
    change { $0.previewedTheme = nil }
  }

  /// Switches between light, dark and following the terminal.
  public func setAppearance(_ appearance: AppearancePreference, by chooser: Chooser = .app) {
    change(
      { $0.choose(appearance, by: chooser) },
      saving: chooser.isSaved ? { @Sendable in $0.appearance = appearance } : nil)
  }

  /// Turns "increase contrast" on or off, for this theme and every later one.
  public func setContrast(_ contrast: ContrastPreference, by chooser: Chooser = .app) {
    change(
      { $0.choose(contrast, by: chooser) },
      saving: chooser.isSaved ? { @Sendable in $0.contrast = contrast } : nil)
  }

  /// Applies the user's environment variables, if they were not read when the store was made.
  /// Everything that shows a theme on a terminal calls this, so that apps do not have to.
  package func applyOverrides(from environment: ProcessEnvironment) {
    change { $0.applyOverrides(from: environment) }
  }

  // Support for a tenant whose theme comes from outside the app. Nothing here is saved, and a theme
  // that was chosen instead of the tenant's stays in use.

  /// Switches to a tenant. The default theme is used until the tenant's is known.
  package func enter(tenant: String) {
    change { state in
      let follows = state.followsTenant
      state.tenant = tenant
      if follows { state.showTenantsTheme() }
    }
  }

  /// Validates a theme and assigns it to a tenant. It is shown if that tenant is the current one.
  package func setTheme(_ theme: Theme, ofTenant tenant: String) throws(ValidationReport) {
    try change { state throws(ValidationReport) in
      let follows = state.followsTenant
      try state.registry.register(theme)
      try state.registry.assign(themeID: theme.id, toTenant: tenant)
      if follows { state.showTenantsTheme() }
    }
  }

  /// A store that draws one mode of `theme`, whether the validator accepts it or not.
  package static func showing(_ theme: Theme, _ appearance: Appearance) -> ThemeStore {
    let store = ThemeStore()
    store.preview(theme)
    store.setAppearance(AppearancePreference(appearance))
    return store
  }

  /// Who made a choice. This decides whether it is saved, and whether environment variables
  /// override it.
  public struct Chooser: Hashable, Sendable {
    let isSaved: Bool
    let replacesVariables: Bool

    /// The app. The choice is saved, but variables such as `TINTPROOF_THEME` still win.
    public static let app: Chooser = Chooser(isSaved: true, replacesVariables: false)
    /// The user, with a key or a menu. The choice is saved, and replaces those variables.
    public static let person: Chooser = Chooser(isSaved: true, replacesVariables: true)
    /// The user, with a flag. The choice replaces those variables, for this run only.
    public static let commandLine: Chooser = Chooser(isSaved: false, replacesVariables: true)
  }
}

/// A subscription to a ``ThemeStore``. It ends when it is cancelled or released.
public final class ThemeObservation: Sendable {
  private let end: @Sendable () -> Void

  fileprivate init(end: @escaping @Sendable () -> Void) {
    self.end = end
  }

  deinit {
    end()
  }

  /// Stops the calls. Cancelling twice does no harm.
  public func cancel() {
    end()
  }
}
