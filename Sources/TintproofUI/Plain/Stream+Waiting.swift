import Dispatch
import TintproofLibc
import TintproofSystem

extension Stream {
  /// Suspends until there is something to read, or the stream has ended. At a terminal, that is
  /// when a whole line has been typed.
  @MainActor
  package func waitForInput() async throws {
    var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    if poll(&request, 1, 0) > 0 { return }
    // A source's descriptor must stay open until it has been cancelled, so it has its own.
    let copy: Int32 = fcntl(descriptor, F_DUPFD_CLOEXEC, 0)
    guard copy >= 0 else { return }
    let (events, wake) = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
    let source = DispatchSource.makeReadSource(fileDescriptor: copy, queue: .main)
    source.setEventHandler { @Sendable in wake.yield() }
    source.setCancelHandler { @Sendable in close(copy) }
    source.activate()
    defer { source.cancel() }
    for await _ in events { break }
    try Task.checkCancellation()
  }
}
