internal import CNcurses
import TintproofLibc

/// The process's signal handlers while it has the terminal.
///
/// ncurses restores nothing after SIGHUP, SIGQUIT or a trap. It leaves alone any signal that is
/// already handled, so these go in before it starts.
package enum Signals {
  /// With ``faults``, every signal that ends a program by default and can be caught. They are
  /// handled in the signal handler itself, because the event loop may be stuck.
  private static let terminations: [Int32] =
    [
      SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGPIPE, SIGALRM, SIGVTALRM, SIGPROF,
      SIGXCPU, SIGXFSZ, SIGSYS,
    ] + systemTerminations
  #if os(Linux)
    /// The numbers are the real-time signals. The C library keeps 32 and 33 for itself.
    private static let systemTerminations: [Int32] = [SIGIO, SIGPWR, SIGSTKFLT] + Array(34...64)
  #else
    private static let systemTerminations: [Int32] = [SIGEMT]
  #endif
  private static let faults: [Int32] = [SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE]
  /// Passed to the event loop.
  private static let forwarded: [Int32] = [SIGWINCH, SIGTSTP, SIGCONT]

  /// The previous action of each signal, by its number.
  nonisolated(unsafe) private static let previous: UnsafeMutablePointer<sigaction?> = {
    let actions = UnsafeMutablePointer<sigaction?>.allocate(capacity: 65)
    actions.initialize(repeating: nil, count: 65)
    return actions
  }()

  /// A self-pipe that carries the number of each forwarded signal. It stays open, as a handler may be using it at any time.
  static let channel: (reader: Descriptor, writer: Descriptor) =
    Descriptor.pipe() ?? (Descriptor(-1), Descriptor(-1))

  private static let signalStackSize: Int = 1 << 17
  nonisolated(unsafe) private static let signalStack: UnsafeMutableRawPointer = .allocate(
    byteCount: signalStackSize, alignment: 16)

  private static let terminating: sigaction = tp_signal_action { number, info, _ in
    Signals.end(by: number, code: Int(info?.pointee.si_code ?? 0))
  }

  static func install() {
    _ = takeForwarded()
    let forwarding = tp_signal_action { number, _, _ in
      let savedErrno = errno
      var byte = UInt8(truncatingIfNeeded: number)
      write(Signals.channel.writer.number, &byte, 1)
      errno = savedErrno
    }
    var crashReporter = sigaction()
    sigaction(SIGILL, nil, &crashReporter)
    for number in terminations + faults + forwarded {
      var old = sigaction()
      sigaction(number, nil, &old)
      // Leave alone a termination signal that the app handles or ignores. Swift's crash reporter
      // also installs a handler for SIGQUIT, which does not count.
      let isHandledByApp = !tp_is_default_action(old) && !tp_is_same_action(old, crashReporter)
      if terminations.contains(number), isHandledByApp { continue }
      previous[Int(number)] = old
      var new = forwarded.contains(number) ? forwarding : terminating
      sigaction(number, &new, nil)
    }
  }

  static func uninstall() {
    for number in terminations + faults + forwarded {
      var current = sigaction()
      sigaction(number, nil, &current)
      // Keep a handler that the app has installed since.
      if forwarded.contains(number) || tp_is_same_action(current, terminating) { reinstate(number) }
      previous[Int(number)] = nil
    }
  }

  static func takeForwarded() -> Set<Int32> {
    Set((channel.reader.read() ?? []).map(Int32.init))
  }

  /// Lets a handler run after this thread overflows its stack. The main actor changes threads.
  static func guardAgainstStackOverflow() {
    var stack = stack_t()
    guard sigaltstack(nil, &stack) == 0, stack.ss_flags & Int32(SS_DISABLE) != 0 else { return }
    stack.ss_sp = signalStack
    stack.ss_size = signalStackSize
    stack.ss_flags = 0
    sigaltstack(&stack, nil)
  }

  /// Stops the whole job, as Ctrl-Z does, and returns when it is continued.
  static func stopJob() {
    var handler = sigaction()
    sigaction(SIGTSTP, nil, &handler)
    // A signal to the process group arrives asynchronously, so this thread also raises its own.
    signal(SIGTSTP, SIG_IGN)
    kill(0, SIGTSTP)
    reinstate(SIGTSTP)
    raiseHere(SIGTSTP)
    sigaction(SIGTSTP, &handler, nil)
  }

  /// Lets Ctrl-C and Ctrl-\ end only a child, and Ctrl-Z stop this process along with it.
  ///
  /// - Returns: The actions for ``restore(_:)``.
  static func leaveKeysToChild() -> [Int32: sigaction] {
    var actions: [Int32: sigaction] = [:]
    for number in [SIGINT, SIGQUIT, SIGTSTP] {
      // A child would inherit `SIG_IGN`, but does not inherit a handler.
      var ignoring = tp_signal_action { _, _, _ in }
      var old = sigaction()
      sigaction(number, nil, &old)
      actions[number] = old
      if number == SIGTSTP { reinstate(number) } else { sigaction(number, &ignoring, nil) }
    }
    return actions
  }

  static func restore(_ actions: [Int32: sigaction]) {
    for (number, var action) in actions {
      // This drops a signal that is still pending, such as the one that ended the child.
      signal(number, SIG_IGN)
      sigaction(number, &action, nil)
    }
  }

  /// Raises a signal and has this thread handle it before returning.
  package static func raiseHere(_ number: Int32) {
    unblocking(number) { raise(number) }
  }

  /// Dispatch's threads, on which the main actor runs, block nearly every signal.
  static func unblocking(_ number: Int32, during body: () -> Void) {
    var wanted = sigset_t()
    var old = sigset_t()
    sigemptyset(&wanted)
    sigaddset(&wanted, number)
    pthread_sigmask(SIG_UNBLOCK, &wanted, &old)
    body()
    pthread_sigmask(SIG_SETMASK, &old, nil)
  }

  private static func end(by number: Int32, code: Int) {
    Restoration.perform(isExiting: true)
    // The crash reporter's handler returns. After a signal from `kill`, the program would then keep
    // running without its screen, so use the default action.
    let wasSent = number == SIGQUIT || code == Int(SI_USER)
    if wasSent { signal(number, SIG_DFL) } else { reinstate(number) }
    // A faulting instruction runs again, so Swift's crash report shows the right place.
    let recurs = !wasSent && code > 0 && (number == SIGILL || number == SIGSEGV || number == SIGBUS)
    if !recurs { raise(number) }
  }

  private static func reinstate(_ number: Int32) {
    if var action = previous[Int(number)] { sigaction(number, &action, nil) }
  }
}
