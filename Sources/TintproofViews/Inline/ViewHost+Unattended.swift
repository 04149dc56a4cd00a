extension ViewHost {
  /// Runs the views with no terminal, and hands what they print to `write`.
  ///
  /// No key can come, so the app lasts only as long as one of its views has a task running.
  ///
  /// - Throws: ``StalledAppError`` if the last task ends and the app has not quit, or the first
  ///   error of `write`.
  package func runUnattended(writing write: @escaping @MainActor (Frame) throws -> Void)
    async throws
  {
    let (events, wake) = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
    onInvalidate = { wake.yield() }
    onTaskEnd = { wake.yield() }
    isInteractive = false
    var written: Result<Void, any Error> = .success(())
    printDirectly { page in written = written.flatMap { Result { try write(page) } } }
    let start = SuspendingClock.now
    var timer: Task<Void, any Error>?
    defer { timer?.cancel() }

    wake.yield()
    for await _ in events {
      timer?.cancel()
      time = .now - start
      _ = frame()
      try written.get()
      if takeRequests().contains(where: \.isQuit) { return }
      guard runningTaskCount > 0 else { throw StalledAppError() }
      timer = nextDeadline.map { deadline in
        Task {
          try await Task.sleep(until: start + deadline, clock: .suspending)
          wake.yield()
        }
      }
    }
  }
}

/// An inline app has nothing left to do but wait for keys, and there is no terminal.
package struct StalledAppError: Error, CustomStringConvertible {
  package var description: String {
    "this program is waiting for input, but there is no terminal to take it from; run it in one, "
      + "without a pipe or redirection (over ssh or docker, pass -t)"
  }
}
