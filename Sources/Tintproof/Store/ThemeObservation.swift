/// A subscription to a ``ThemeStore``. It ends when it is cancelled or released.
public final class ThemeObservation: Sendable {
  private let end: @Sendable () -> Void

  init(end: @escaping @Sendable () -> Void) {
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
