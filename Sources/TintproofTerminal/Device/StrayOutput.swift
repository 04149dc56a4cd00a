internal import CNcurses
import TintproofLibc

/// Holds what the program prints while the screen is in use, to be shown once it is given back.
///
/// Otherwise `print` would wreck the screen, and the message of a Swift trap would vanish with it.
struct StrayOutput: Sendable {
  /// In bytes. Only the end of more than this is shown.
  private static let replayLimit: off_t = 1 << 20

  /// A file with no name. A pipe would fill up and block the thread that prints.
  private let file: Descriptor
  private let streams: [Int32] = [STDOUT_FILENO, STDERR_FILENO].filter { isatty($0) == 1 }

  init?() {
    guard let temporary = tmpfile() else { return nil }
    defer { fclose(temporary) }
    guard let file = Descriptor(copying: fileno(temporary)) else { return nil }
    _ = fcntl(file.number, F_SETFL, O_APPEND)
    self.file = file
  }

  func divert() {
    tp_buffer_standard_output_by_line()
    for stream in streams { dup2(file.number, stream) }
  }

  /// How many bytes it holds.
  var size: Int { Int(lseek(file.number, 0, SEEK_END)) }

  func bytes(in range: Range<Int>) -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: range.count) { buffer, count in
      count = max(pread(file.number, buffer.baseAddress, range.count, off_t(range.lowerBound)), 0)
    }
  }

  /// Ends the diversion and writes out what it caught. It is safe in a signal handler.
  func replay(on terminal: Descriptor, isListening: Bool) {
    for stream in streams { dup2(terminal.number, stream) }
    var offset = max(lseek(file.number, 0, SEEK_END) - Self.replayLimit, 0)
    withUnsafeTemporaryAllocation(byteCount: 1024, alignment: 1) { buffer in
      while isListening, case let count = pread(file.number, buffer.baseAddress, 1024, offset),
        count > 0, case let written = write(terminal.number, buffer.baseAddress, count), written > 0
      {
        offset += off_t(written)
      }
    }
    ftruncate(file.number, 0)
  }

  func discard() {
    close(file.number)
  }
}
