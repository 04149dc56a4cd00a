import Synchronization
import TintproofLibc

/// A child process in a new session on a new pseudo-terminal. Its owner must call ``end()``.
package final class TerminalChild {
  private let terminal: PseudoTerminalPair
  private var child: Child
  private let groupGuard: ProcessGroupGuard

  /// Starts the program `command[0]`, searching `PATH`. No shell parses the arguments.
  package init(_ command: [String], environment: ProcessEnvironment, columns: Int, rows: Int)
    throws(FileError)
  {
    terminal = try PseudoTerminalPair(columns: columns, rows: rows)
    child = try Child(command, environment: environment, streams: .terminal(terminal.path))
    groupGuard = ProcessGroupGuard(group: child.id)
  }

  /// How the program ended, or nil while it runs.
  package var ending: ProcessEnding? { child.reap() }

  package var activity: ProcessActivity { ProcessActivity(of: child.id) }

  /// How many bytes of input the program could read now.
  package var unreadInputCount: Int {
    // The kernel passes input on in the background. Polling makes it finish that first.
    var request = pollfd(fd: terminal.device, events: Int16(POLLIN), revents: 0)
    poll(&request, 1, 0)
    #if canImport(Darwin)
      let query: UInt = 0x4004_667f  // FIONREAD, whose macro Swift cannot import here
    #else
      let query = UInt(FIONREAD)
    #endif
    var count: Int32 = 0
    return ioctl(terminal.device, query, &count) == 0 ? Int(count) : 0
  }

  /// Changes the terminal's size, which sends the program SIGWINCH.
  package func resize(columns: Int, rows: Int) {
    terminal.resize(columns: columns, rows: rows)
  }

  /// The next chunk of the program's output. It is empty if none arrives within `milliseconds`.
  package func output(waiting milliseconds: Int32) -> [UInt8] {
    var request = pollfd(fd: terminal.controller, events: Int16(POLLIN), revents: 0)
    guard poll(&request, 1, milliseconds) > 0 else { return [] }
    return [UInt8](unsafeUninitializedCapacity: 1 << 14) { buffer, count in
      count = max(0, read(terminal.controller, buffer.baseAddress, buffer.count))
    }
  }

  /// Sends as many bytes of input as the terminal can take, and removes them from `bytes`.
  package func type(_ bytes: inout [UInt8]) {
    guard !bytes.isEmpty else { return }
    bytes.removeFirst(max(0, write(terminal.controller, bytes, bytes.count)))
  }

  /// Sends SIGTERM to the process group, waits briefly for the program to exit, then sends SIGKILL.
  package func end() {
    kill(-child.id, SIGTERM)
    let deadline = ContinuousClock.now + .milliseconds(300)
    while ending == nil, .now < deadline { _ = output(waiting: 5) }
    kill(-child.id, SIGKILL)
    groupGuard.release()
    child.reap(waiting: true)
  }
}

/// Both ends of a pseudo-terminal.
private final class PseudoTerminalPair {
  let controller: Int32
  /// The path of the device that the child opens.
  let path: String
  /// Kept open so that the child's last output can still be read after it exits.
  let device: Int32

  init(columns: Int, rows: Int) throws(FileError) {
    let multiplexer = "/dev/ptmx"
    let controller = open(multiplexer, O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)
    guard controller >= 0 else { throw FileError(lastCallOn: multiplexer) }
    var name = [CChar](repeating: 0, count: 128)
    let isReady =
      grant(controller) == 0 && unlock(controller) == 0
      && deviceName(controller, &name, name.count) == 0
    let device = isReady ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1
    guard device >= 0 else {
      defer { close(controller) }
      throw FileError(lastCallOn: multiplexer)
    }
    self.controller = controller
    self.device = device
    path = String(decoding: name.prefix { $0 != 0 }.map { UInt8(clamping: $0) }, as: UTF8.self)
    resize(columns: columns, rows: rows)
  }

  func resize(columns: Int, rows: Int) {
    var size = winsize(
      ws_row: UInt16(clamping: rows), ws_col: UInt16(clamping: columns), ws_xpixel: 0, ws_ypixel: 0)
    _ = ioctl(controller, UInt(TIOCSWINSZ), &size)
  }

  deinit {
    close(device)
    close(controller)
  }
}

// glibc declares these only under _XOPEN_SOURCE, which Swift does not define.
@_silgen_name("grantpt") private func grant(_: Int32) -> Int32
@_silgen_name("unlockpt") private func unlock(_: Int32) -> Int32
@_silgen_name("ptsname_r")
private func deviceName(_: Int32, _: UnsafeMutablePointer<CChar>, _: Int) -> Int32

/// Kills a child's process group if a signal ends this program first. Only one guard can be active
/// at a time.
private struct ProcessGroupGuard {
  private typealias SignalHandler = @convention(c) (Int32) -> Void

  private static let group: Atomic<pid_t> = Atomic(0)

  private let previous: [(number: Int32, handler: SignalHandler?)]

  init(group: pid_t) {
    Self.group.store(group, ordering: .relaxed)
    let handler: SignalHandler = { number in
      let group = ProcessGroupGuard.group.load(ordering: .relaxed)
      if group > 0 { kill(-group, SIGKILL) }
      signal(number, SIG_DFL)
      raise(number)
    }
    previous = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].map { ($0, signal($0, handler)) }
  }

  func release() {
    for (number, handler) in previous { signal(number, handler) }
    Self.group.store(0, ordering: .relaxed)
  }
}
