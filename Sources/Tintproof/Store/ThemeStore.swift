import Dispatch
import Observation
import Synchronization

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
  private let saveQueue: Mutex<DispatchQueue?> = Mutex(nil)
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  init(state: StoreState, settings: any SettingsStorage) {
    var state = state
    state.liftTheme()
    self.state = Mutex(state)
    storage = Mutex(settings)
  }

  /// The theme to draw with.
  public var theme: Theme { read(\.theme) { $0.theme } }

  /// The theme as it was chosen, before ``contrast`` is applied.
  public var baseTheme: Theme { read(\.baseTheme) { $0.baseTheme } }

  /// Whether ``theme`` is lifted to AAA.
  public var contrast: ContrastPreference { read(\.contrast) { $0.contrast } }

  /// The side of the theme that is wanted.
  public var appearance: AppearancePreference { read(\.appearance) { $0.appearance } }

  /// The themes and tenants to choose from.
  public var registry: ThemeRegistry { read(\.registry) { $0.registry } }

  /// The tenant that was selected, if any.
  public var tenant: String? { read(\.tenant) { $0.tenant } }

  /// Problems that the store got round, such as a damaged settings file, in words to show.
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

  /// The terminal's colours, once it has told them.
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

  /// Makes a change, all of it or none, then saves it and tells the observers.
  func change<Failure>(
    _ edit: (inout StoreState) throws(Failure) -> Void,
    saving save: (@Sendable (inout Settings) -> Void)? = nil
  ) throws(Failure) {
    let (old, new) = try storage.withLock { storage throws(Failure) in
      let old = state.withLock { $0 }
      var new = old
      try edit(&new)
      new.liftTheme(since: old)
      if let save, let queue = saveQueue.withLock({ $0 }) {
        queue.async { [storage] in
          if let problem = Self.attempt(save, in: storage) { self.change { $0.notice(problem) } }
        }
      } else if let save, let problem = Self.attempt(save, in: storage) {
        new.notice(problem)
      }
      state.withLock { $0 = new }
      return (old, new)
    }
    announce(from: old, to: new)
  }

  /// Runs `work` with choices saved on another thread, in order, and returns once all are saved.
  /// A save waits for the disk, which a frame must not.
  @MainActor
  package func savingInBackground(_ work: () async throws -> Void) async rethrows {
    let queue = DispatchQueue(label: "tintproof.settings")
    saveQueue.withLock { $0 = queue }
    defer {
      saveQueue.withLock { $0 = nil }
      queue.sync {}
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

  /// Observation is told after the change, not before it, so that a thread that it wakes cannot
  /// read the old value and go back to sleep.
  private func announce(from old: StoreState, to new: StoreState) {
    let changes = [
      announce(\.theme, if: old.theme != new.theme),
      announce(\.baseTheme, if: old.baseTheme != new.baseTheme),
      announce(\.contrast, if: old.contrast != new.contrast),
      announce(\.appearance, if: old.appearance != new.appearance),
      announce(\.tenant, if: old.tenant != new.tenant),
      announce(\.registry, if: old.registry != new.registry),
      announce(\.notices, if: old.notices != new.notices),
    ]
    guard changes.contains(true) else { return }
    for handler in observers.withLock({ $0.handlers }) { handler.call() }
  }

  private func announce(_ property: KeyPath<ThemeStore, some Any>, if hasChanged: Bool) -> Bool {
    if hasChanged { registrar.withMutation(of: self, keyPath: property) {} }
    return hasChanged
  }
}
