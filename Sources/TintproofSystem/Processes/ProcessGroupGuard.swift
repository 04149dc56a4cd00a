import Synchronization
import TintproofLibc

/// Kills a child's process group if a signal ends this program first. It guards one at a time.
struct ProcessGroupGuard {
  private typealias Handler = @convention(c) (Int32) -> Void

  private static let group: Atomic<pid_t> = Atomic(0)

  private let previous: [(number: Int32, handler: Handler?)]

  init(group: pid_t) {
    Self.group.store(group, ordering: .relaxed)
    let handler: Handler = { number in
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
