import TintproofLibc
import TintproofSystem

/// An open file that may go away at any time, as a terminal does.
struct Descriptor: Sendable {
  let number: Int32

  init(_ number: Int32) {
    self.number = number
  }

  /// Opens the same file again, under a number that child processes do not inherit.
  init?(copying other: Int32) {
    number = fcntl(other, F_DUPFD_CLOEXEC, 3)
    guard number >= 0 else { return nil }
  }

  /// Opens a pipe that never blocks, and that child processes do not inherit.
  static func pipe() -> (reader: Descriptor, writer: Descriptor)? {
    var ends: [Int32] = [-1, -1]
    guard openPipe(&ends) == 0 else { return nil }
    for end in ends {
      _ = fcntl(end, F_SETFD, FD_CLOEXEC)
      _ = fcntl(end, F_SETFL, O_NONBLOCK)
    }
    return (Descriptor(ends[0]), Descriptor(ends[1]))
  }

  /// Waits until a read or a write would not block. It is safe in a signal handler.
  func isReady(for event: Int32, within milliseconds: Int32) -> Bool {
    var request = pollfd(fd: number, events: Int16(event), revents: 0)
    while true {
      let count = poll(&request, 1, milliseconds)
      if count >= 0 || errno != EINTR { return count > 0 }
    }
  }

  /// The bytes that are waiting, or `nil` at the end of the file.
  func read(limit: Int = 4096) -> [UInt8]? {
    var isOpen = true
    let bytes = [UInt8](unsafeUninitializedCapacity: limit) { buffer, count in
      let result = readBytes(number, buffer.baseAddress, buffer.count)
      isOpen = result > 0 || (result < 0 && (errno == EINTR || errno == EAGAIN))
      count = max(result, 0)
    }
    return isOpen ? bytes : nil
  }

  /// A failure is not reported: it means that the terminal has gone, which the next read detects.
  func write(_ text: String) { write(Array(text.utf8)) }

  func write(_ bytes: [UInt8]) {
    try? Stream(descriptor: number, name: "the terminal").writeAll(bytes)
  }
}

/// `pipe`, under a name that the method does not hide.
private func openPipe(_ ends: inout [Int32]) -> Int32 { pipe(&ends) }

/// `read`, under a name that the method does not hide.
private func readBytes(_ descriptor: Int32, _ buffer: UnsafeMutableRawPointer?, _ count: Int) -> Int
{
  read(descriptor, buffer, count)
}
