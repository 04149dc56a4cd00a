import Dispatch
import Synchronization
import TintproofLibc

/// A program to run to its end, with bounds on its time and its output.
package struct Subprocess: Sendable {
  package struct Outcome: Sendable {
    package let ending: ProcessEnding
    package let output: [UInt8]
    package let errors: [UInt8]

    package var succeeded: Bool { ending == .exit(0) }
  }

  /// Why there is no outcome. The program is no longer running.
  package enum Failure: Error, Hashable {
    case notStarted(FileError)
    case timedOut
    case tooMuchOutput
    case cancelled
  }

  /// The program, which is looked for in the `PATH` of ``environment``, and its arguments.
  package var command: [String]
  package var environment: ProcessEnvironment
  package var input: [UInt8]
  /// In bytes, for standard output and standard error each.
  package var outputLimit: Int
  package var timeLimit: Duration

  package init(
    _ command: [String], environment: ProcessEnvironment, input: [UInt8] = [],
    outputLimit: Int = 1 << 16, timeLimit: Duration
  ) {
    (self.command, self.environment, self.input) = (command, environment, input)
    (self.outputLimit, self.timeLimit) = (outputLimit, timeLimit)
  }

  /// Runs the program, and ends it if the task is cancelled.
  package func run() async throws(Failure) -> Outcome {
    let isCancelled = Atomic(false)
    let result: Result<Outcome, Failure> = await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        // A queue of its own always gets a thread, however many others are waiting.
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
        streams: .descriptors(streams.map(\.farEnd)))
    } catch {
      throw .notStarted(error)
    }
    defer { Self.end(&child) }
    let start = ContinuousClock.now
    var unsent = input[...]
    if unsent.isEmpty { streams[0].send(&unsent) }
    while true {
      // The end of the output would not do as a sign, since a daemon may have inherited it.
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
        pollfd(fd: $0.nearEnd, events: Int16($1), revents: 0)
      }
      poll(&requests, 3, elapsed < .milliseconds(100) ? 1 : 10)
    }
  }

  private func program() throws(FileError) -> String {
    let name = command.first ?? ""
    guard !name.contains("/"), let folders = environment["PATH"] else { return name }
    let paths = folders.split(separator: ":").lazy.map { "\($0)/\(name)" }
    guard let path = paths.first(where: { File.kind(at: $0) == .regular && access($0, X_OK) == 0 })
    else { throw FileError(path: name, cause: .system(ENOENT)) }
    return path
  }

  /// SIGTERM comes first, so that a program that is asking for a passphrase restores the echo.
  private static func end(_ child: inout Child) {
    guard child.reap() == nil else { return }
    kill(child.id, SIGTERM)
    for _ in 0..<100 where child.reap() == nil { usleep(1_000) }
    if child.reap() == nil { kill(child.id, SIGKILL) }
    child.reap(waiting: true)
  }
}
