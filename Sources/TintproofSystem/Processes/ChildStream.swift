import TintproofLibc

/// One standard stream of a child. It is a pair of sockets, because unlike a pipe that can be made
/// close-on-exec in one step, before another thread starts a program.
final class ChildStream {
  /// For the child. It stays open here too, so that a write never raises SIGPIPE.
  let farEnd: Int32
  let nearEnd: Int32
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
    (nearEnd, farEnd) = (ends[0], ends[1])
  }

  deinit {
    close(nearEnd)
    close(farEnd)
  }

  /// Sends as many of `bytes` as there is room for, and removes those. The last ends the stream.
  func send(_ bytes: inout ArraySlice<UInt8>) {
    let count = bytes.withUnsafeBytes { write(nearEnd, $0.baseAddress, $0.count) }
    bytes.removeFirst(max(0, count))
    if bytes.isEmpty { shutdown(nearEnd, Int32(SHUT_WR)) }
  }

  /// Takes in what has been written so far, and returns whether all of it is within `limit`.
  func receive(limit: Int) -> Bool {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { chunk in
      while received.count <= limit {
        let count = read(nearEnd, chunk.baseAddress, chunk.count)
        guard count > 0 else { return true }
        received += UnsafeBufferPointer(rebasing: chunk[..<count])
      }
      return false
    }
  }
}
