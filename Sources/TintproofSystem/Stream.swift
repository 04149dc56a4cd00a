import TintproofLibc

/// An open file descriptor, without buffering.
package struct Stream: Sendable {
  package static let standardInput: Stream = Stream(descriptor: 0, name: "standard input")
  package static let standardOutput: Stream = Stream(descriptor: 1, name: "standard output")
  package static let standardError: Stream = Stream(descriptor: 2, name: "standard error")

  package let descriptor: Int32
  /// The name to use in error messages.
  package let name: String

  package init(descriptor: Int32, name: String) {
    self.descriptor = descriptor
    self.name = name
  }

  package var isTerminal: Bool { isatty(descriptor) == 1 }

  /// Whether this is a pipe or a terminal whose other end has been closed.
  package var isHungUp: Bool {
    // macOS reports nothing unless it is asked for some event.
    var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
    return poll(&request, 1, 0) > 0 && request.revents & Int16(POLLERR | POLLHUP) != 0
  }

  /// Reads to the end of the stream. It throws as soon as there are more than `limit` bytes.
  package func readToEnd(limit: Int, expecting size: Int = 0) throws(FileError) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(min(size, limit))
    // Use a small buffer for a small file, because a large allocation makes malloc consolidate its
    // whole heap.
    let chunkSize = size > 0 ? min(size, 1 << 16) + 1 : 1 << 16
    let chunk = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: chunkSize)
    defer { chunk.deallocate() }
    while true {
      let count = read(descriptor, chunk.baseAddress, chunk.count)
      if count == 0 { return bytes }
      guard count <= limit - bytes.count else {
        throw FileError(path: name, cause: .tooLarge(limit: limit))
      }
      if count > 0 {
        bytes += UnsafeBufferPointer(rebasing: chunk[..<count])
        // A short read that completes the expected size is the end of the file, so skip the last
        // read.
        if bytes.count == size, count < chunk.count { return bytes }
      } else {
        try waitToRetry(for: POLLIN)
      }
    }
  }

  /// Reads one line, without its line ending or a byte-order mark. Returns nil at the end of the
  /// stream. It reads one byte at a time, so that the rest is left for the next reader.
  package func readLine(limit: Int) throws(FileError) -> String? {
    var bytes: [UInt8] = []
    var byte: UInt8 = 0
    while true {
      let count = read(descriptor, &byte, 1)
      if count == 0 && bytes.isEmpty { return nil }
      if count == 0 || (count > 0 && byte == UInt8(ascii: "\n")) { break }
      if count > 0 { bytes.append(byte) } else { try waitToRetry(for: POLLIN) }
      guard bytes.count <= limit else {
        throw FileError(path: name, cause: .tooLarge(limit: limit))
      }
    }
    if bytes.last == UInt8(ascii: "\r") { bytes.removeLast() }
    return String(decoding: bytes.trimmingPrefix([0xef, 0xbb, 0xbf]), as: UTF8.self)
  }

  package func writeAll(_ text: String) throws(FileError) {
    try writeAll(Array(text.utf8))
  }

  package func writeAll(_ bytes: [UInt8]) throws(FileError) {
    var written = 0
    while written < bytes.count {
      let count = bytes.withUnsafeBytes {
        write(descriptor, $0.baseAddress?.advanced(by: written), $0.count - written)
      }
      if count >= 0 { written += count } else { try waitToRetry(for: POLLOUT) }
    }
  }

  /// Returns when the last call can be retried after `EINTR` or `EAGAIN`. Throws for other errors.
  private func waitToRetry(for event: Int32) throws(FileError) {
    if errno == EINTR { return }
    guard errno == EAGAIN else { throw FileError(lastCallOn: name) }
    var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
    poll(&request, 1, -1)
  }
}
