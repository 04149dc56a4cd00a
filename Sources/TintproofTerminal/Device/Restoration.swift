internal import CNcurses
import Synchronization
import TintproofLibc

/// Everything needed to restore the terminal, prepared in advance so that a signal handler can do it.
struct Restoration: Sendable {
  let terminal: Descriptor
  let frameOutput: Descriptor
  let keyboard: Descriptor
  let modes: termios
  let exitSequence: [UInt8]
  let strayOutput: StrayOutput?
  var window: Window?
  var anchor: RegionAnchor?

  /// Written only while ``isPending`` is false, and read only by whoever then turns it false.
  nonisolated(unsafe) private static var pending: Restoration?
  private static let isPending: Atomic<Bool> = Atomic(false)
  /// In milliseconds. A terminal that has stopped reading must not keep an exiting program alive.
  private static let exitTimeout: Int32 = 2000

  private static let exitHook: Void = {
    atexit {
      tp_flush_standard_output()
      Restoration.perform(isExiting: true)
    }
  }()

  /// Registers this to run at the next ``perform(isExiting:)``, or when the process exits.
  func schedule() {
    Self.exitHook
    Self.pending = self
    Self.isPending.store(true, ordering: .releasing)
  }

  /// Does what was scheduled, once. It is safe in a signal handler.
  static func perform(isExiting: Bool) {
    guard isPending.exchange(false, ordering: .acquiring) else { return }
    pending?.perform(isExiting: isExiting)
  }

  private func perform(isExiting: Bool) {
    if isExiting { anchor?.erase(on: terminal) }
    // Another thread may be in the middle of a frame, and must not draw the rest over the shell.
    if isExiting { dup2(open("/dev/null", O_WRONLY), frameOutput.number) }
    let isWritable = terminal.isReady(for: POLLOUT, within: isExiting ? Self.exitTimeout : -1)
    if isWritable {
      window?.restore(on: terminal)
      _ = write(terminal.number, exitSequence, exitSequence.count)
    }
    var modes = modes
    tcsetattr(keyboard.number, TCSANOW, &modes)
    strayOutput?.replay(on: terminal, isWritable: isWritable)
  }
}
