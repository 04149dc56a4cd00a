internal import CNcurses
import TintproofLibc

/// The process's signal handlers while it has the terminal.
///
/// ncurses restores nothing after SIGHUP, SIGQUIT or a trap. It leaves alone any signal that is
/// already handled, so these go in before it starts.
package enum Signals {
  /// Handled on the spot, since the event loop may be what is stuck.
  private static let requests: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]
  private static let faults: [Int32] = [SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE]
  /// Passed to the event loop.
  private static let notices: [Int32] = [SIGWINCH, SIGTSTP, SIGCONT]

  /// What each signal did before, by its number.
  nonisolated(unsafe) private static let previous: UnsafeMutablePointer<sigaction?> = {
    let actions = UnsafeMutablePointer<sigaction?>.allocate(capacity: 32)
    actions.initialize(repeating: nil, count: 32)
    return actions
  }()

  /// Carries the number of each notice. It stays open, as a handler may be using it at any time.
  static let channel: (reader: Descriptor, writer: Descriptor) = {
    var ends: [Int32] = [-1, -1]
    pipe(&ends)
    for end in ends {
      _ = fcntl(end, F_SETFD, FD_CLOEXEC)
      _ = fcntl(end, F_SETFL, O_NONBLOCK)
    }
    return (Descriptor(ends[0]), Descriptor(ends[1]))
  }()

  private static let spareStackSize: Int = 1 << 17
  nonisolated(unsafe) private static let spareStack: UnsafeMutableRawPointer = .allocate(
    byteCount: spareStackSize, alignment: 16)

  static func install() {
    _ = takeNotices()
    let ending = tp_signal_action { number, info, _ in
      Signals.end(by: number, code: Int(info?.pointee.si_code ?? 0))
    }
    let notifying = tp_signal_action { number, _, _ in
      let interrupted = errno
      var byte = UInt8(truncatingIfNeeded: number)
      write(Signals.channel.writer.number, &byte, 1)
      errno = interrupted
    }
    var crashReporter = sigaction()
    sigaction(SIGILL, nil, &crashReporter)
    for number in requests + faults + notices {
      var old = sigaction()
      sigaction(number, nil, &old)
      // A request that the app handles or ignores is its own business. SIGQUIT may instead have
      // been taken by Swift's crash reporter.
      let isApps = !tp_is_default_action(old) && !tp_is_same_action(old, crashReporter)
      if requests.contains(number), isApps { continue }
      previous[Int(number)] = old
      var new = notices.contains(number) ? notifying : ending
      sigaction(number, &new, nil)
    }
  }

  static func uninstall() {
    for number in requests + faults + notices {
      reinstate(number)
      previous[Int(number)] = nil
    }
  }

  static func takeNotices() -> Set<Int32> {
    Set((channel.reader.read() ?? []).map(Int32.init))
  }

  /// Lets a handler run after this thread overflows its stack. The main actor changes threads.
  static func guardAgainstStackOverflow() {
    var stack = stack_t()
    guard sigaltstack(nil, &stack) == 0, stack.ss_flags & Int32(SS_DISABLE) != 0 else { return }
    (stack.ss_sp, stack.ss_size, stack.ss_flags) = (spareStack, spareStackSize, 0)
    sigaltstack(&stack, nil)
  }

  /// Stops the whole job, as Ctrl-Z does, and returns when it is continued.
  static func stopJob() {
    var handler = sigaction()
    sigaction(SIGTSTP, nil, &handler)
    // A signal to the group would stop this thread only some time later, so it sends its own.
    signal(SIGTSTP, SIG_IGN)
    kill(0, SIGTSTP)
    reinstate(SIGTSTP)
    raiseHere(SIGTSTP)
    sigaction(SIGTSTP, &handler, nil)
  }

  /// Takes a signal on this thread before returning.
  package static func raiseHere(_ number: Int32) {
    unblocking(number) { raise(number) }
  }

  /// Dispatch's threads, on which the main actor runs, block nearly every signal.
  static func unblocking(_ number: Int32, during body: () -> Void) {
    var (wanted, old) = (sigset_t(), sigset_t())
    sigemptyset(&wanted)
    sigaddset(&wanted, number)
    pthread_sigmask(SIG_UNBLOCK, &wanted, &old)
    body()
    pthread_sigmask(SIG_SETMASK, &old, nil)
  }

  private static func end(by number: Int32, code: Int) {
    Restoration.perform(isDying: true)
    // The crash reporter returns, so after a signal that was sent and not caused, the program
    // would go on without its screen.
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
