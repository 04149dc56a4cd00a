import Dispatch
import Synchronization
import TintproofLibc

/// A program to run to completion, with a timeout and a limit on its output.
package struct Subprocess: Sendable {
  package struct Outcome: Sendable {
    package let ending: ProcessEnding
    package let output: [UInt8]
    package let errors: [UInt8]

    package var succeeded: Bool { ending == .exit(0) }
  }

  /// Why the program did not complete. It is no longer running when this is thrown.
  package enum Failure: Error, Hashable {
    case notStarted(FileError)
    case timedOut
    case tooMuchOutput
    case cancelled
  }

  /// The program and its arguments. The program is searched for in the `PATH` of ``environment``.
  package var command: [String]
  package var environment: ProcessEnvironment
  package var input: [UInt8]
  /// The most bytes to accept on standard output, and separately on standard error.
  package var outputLimit: Int
  package var timeLimit: Duration

  package init(
    _ command: [String], environment: ProcessEnvironment, input: [UInt8] = [],
    outputLimit: Int = 1 << 16, timeLimit: Duration
  ) {
    self.command = command
    self.environment = environment
    self.input = input
    self.outputLimit = outputLimit
    self.timeLimit = timeLimit
  }

  /// Runs the program, and terminates it if the task is cancelled.
  package func run() async throws(Failure) -> Outcome {
    let isCancelled = Atomic(false)
    let result: Result<Outcome, Failure> = await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        // A new serial queue always gets a thread, even when the global pool is exhausted.
        DispatchQueue(label: "tintproof.subprocess").async {
          continuation.resume(
            returning: Result { () throws(Failure) in
              try runAndWait { isCancelled.load(ordering: .relaxed) }
            })
        }
      }
    } onCancel: {
      isCancelled.store(true, ordering: .relaxed)
    }
    return try result.get()
  }

  /// Runs the program on this thread.
  package func runAndWait(isCancelled: () -> Bool = { false }) throws(Failure) -> Outcome {
    var child: Child
    let streams: [ChildStream]
    do {
      streams = [try ChildStream(), try ChildStream(), try ChildStream()]
      child = try Child(
        [try program()] + command.dropFirst(), environment: environment,
        streams: .descriptors(streams.map(\.childEnd)))
    } catch {
      throw .notStarted(error)
    }
    defer { Self.end(&child) }
    let start = ContinuousClock.now
    var unsent = input[...]
    if unsent.isEmpty { streams[0].send(&unsent) }
    while true {
      // Wait for the exit and not for end of file, because a daemon may have inherited the output.
      let ending = child.reap()
      guard streams[1...].allSatisfy({ $0.receive(limit: outputLimit) }) else {
        throw .tooMuchOutput
      }
      if let ending {
        return Outcome(ending: ending, output: streams[1].received, errors: streams[2].received)
      }
      let elapsed = ContinuousClock.now - start
      guard !isCancelled() else { throw .cancelled }
      guard elapsed < timeLimit else { throw .timedOut }
      if !unsent.isEmpty { streams[0].send(&unsent) }
      var requests = zip(streams, [unsent.isEmpty ? 0 : POLLOUT, POLLIN, POLLIN]).map {
        pollfd(fd: $0.parentEnd, events: Int16($1), revents: 0)
      }
      poll(&requests, 3, elapsed < .milliseconds(100) ? 1 : 10)
    }
  }

  private func program() throws(FileError) -> String {
    let name = command.first ?? ""
    guard !name.contains("/"), let folders = environment["PATH"] else { return name }
    let paths = folders.split(separator: ":").lazy.map { "\($0)/\(name)" }
    guard
      let path = paths.first(where: {
        File.kind(at: $0) == .regular && access($0.systemBytes, X_OK) == 0
      })
    else { throw FileError(path: name, cause: .system(ENOENT)) }
    return path
  }

  /// Sends SIGTERM before SIGKILL, so that a program at a passphrase prompt can restore terminal
  /// echo.
  private static func end(_ child: inout Child) {
    guard child.reap() == nil else { return }
    kill(child.id, SIGTERM)
    for _ in 0..<100 where child.reap() == nil { usleep(1_000) }
    if child.reap() == nil { kill(child.id, SIGKILL) }
    child.reap(waiting: true)
  }
}

/// One standard stream of a child process.
///
/// It uses a socket pair and not a pipe, because sockets can be created close-on-exec atomically,
/// before another thread can start a program that would inherit them.
private final class ChildStream {
  /// The child's end. The parent keeps it open too, so that a write never raises SIGPIPE.
  let childEnd: Int32
  let parentEnd: Int32
  private(set) var received: [UInt8] = []

  init() throws(FileError) {
    #if canImport(Glibc)
      let kind = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
    #elseif canImport(Musl)
      let kind = SOCK_STREAM | SOCK_CLOEXEC
    #else
      let kind = SOCK_STREAM
    #endif
    var ends: [Int32] = [0, 0]
    guard socketpair(AF_UNIX, kind, 0, &ends) == 0 else { throw FileError(lastCallOn: "a pipe") }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    _ = fcntl(ends[0], F_SETFL, O_NONBLOCK)
    parentEnd = ends[0]
    childEnd = ends[1]
  }

  deinit {
    close(parentEnd)
    close(childEnd)
  }

  /// Sends as many bytes as fit, and removes them from `bytes`. When none are left, it closes the
  /// stream for writing.
  func send(_ bytes: inout ArraySlice<UInt8>) {
    let count = bytes.withUnsafeBytes { write(parentEnd, $0.baseAddress, $0.count) }
    bytes.removeFirst(max(0, count))
    if bytes.isEmpty { shutdown(parentEnd, Int32(SHUT_WR)) }
  }

  /// Reads all available bytes, and returns whether the total is within `limit`.
  func receive(limit: Int) -> Bool {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { chunk in
      while received.count <= limit {
        let count = read(parentEnd, chunk.baseAddress, chunk.count)
        guard count > 0 else { return true }
        received += UnsafeBufferPointer(rebasing: chunk[..<count])
      }
      return false
    }
  }
}
