import Synchronization

// Observation's public API reports only the start of a write. The call that also reports its end is
// in the interface that it keeps for SwiftUI, which open-source toolchains have and Apple's do not.
// That interface may change, so a toolchain that has not been tried does without it too.
#if canImport(Darwin) || compiler(>=6.4)
  import Observation
#else
  @_spi(SwiftUI) import Observation
#endif

/// Tells whether an `@Observable` property that a value was read from is being written. Swift traps
/// if a property is read while it is being changed in place.
final class WriteMonitor: Observable, Sendable {
  private struct Status {
    var openWrites: Int = 0
    var stop: (@Sendable () -> Void)?
  }

  private let status: Mutex<Status> = Mutex(Status())
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  deinit { status.withLock { $0.stop }?() }

  var isWriting: Bool { status.withLock { $0.openWrites > 0 } }

  /// Returns the result of `read`, and watches what it read for as long as the monitor lives. Call
  /// this once.
  func watch<Value>(_ read: () -> Value) -> Value {
    #if canImport(Darwin) || compiler(>=6.4)
      return read()
    #else
      // A tracking can be stopped only through what its callbacks get, so make them run once now.
      defer { registrar.withMutation(of: self, keyPath: \.isWriting) {} }
      return withObservationTracking {
        registrar.access(self, keyPath: \.isWriting)
        return read()
      } willSet: { [weak self] tracking in
        // A model that is freed reports a write to `\.self`, which never ends.
        guard let path = tracking.changed, type(of: path).rootType != type(of: path).valueType
        else { return }
        self?.status.withLock { $0.openWrites += 1 }
      } didSet: { [weak self] tracking in
        self?.status.withLock {
          $0.openWrites = max($0.openWrites - 1, 0)
          $0.stop = { tracking.cancel() }
        }
      }
    #endif
  }
}
