internal import CNcurses
import Synchronization
import TintproofLibc

/// All that it takes to give the terminal back, made ready so that a signal handler can do it.
struct Restoration: Sendable {
  let terminal: Descriptor
  /// What frames are written to.
  let canvas: Descriptor
  let keyboard: Descriptor
  let modes: termios
  let farewell: [UInt8]
  let strayOutput: StrayOutput?

  /// Written only while ``isDue`` is false, and read only by whoever then turns it false.
  nonisolated(unsafe) private static var pending: Restoration?
  private static let isDue: Atomic<Bool> = Atomic(false)
  /// In milliseconds. A terminal that has stopped reading must not keep a dying program alive.
  private static let patienceWhenDying: Int32 = 2000

  private static let exitHook: Void = {
    atexit {
      tp_flush_standard_output()
      Restoration.perform(isDying: true)
    }
  }()

  /// Has this done by the next ``perform(isDying:)``, or when the process exits.
  func schedule() {
    Self.exitHook
    Self.pending = self
    Self.isDue.store(true, ordering: .releasing)
  }

  /// Does what was scheduled, once. It is safe in a signal handler.
  static func perform(isDying: Bool) {
    guard isDue.exchange(false, ordering: .acquiring) else { return }
    pending?.perform(isDying: isDying)
  }

  private func perform(isDying: Bool) {
    // Another thread may be in the middle of a frame, and must not draw the rest over the shell.
    if isDying { dup2(open("/dev/null", O_WRONLY), canvas.number) }
    let isListening = terminal.isReady(for: POLLOUT, within: isDying ? Self.patienceWhenDying : -1)
    if isListening { _ = write(terminal.number, farewell, farewell.count) }
    var modes = modes
    tcsetattr(keyboard.number, TCSANOW, &modes)
    strayOutput?.replay(on: terminal, isListening: isListening)
  }
}
