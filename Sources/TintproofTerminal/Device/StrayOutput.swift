internal import CNcurses
import Synchronization
import TintproofLibc
import TintproofSystem

/// Captures what the program prints while the terminal is in use, and shows it afterwards.
///
/// Otherwise `print` would corrupt the screen, and the message of a Swift trap would vanish with it.
final class StrayOutput: Sendable {
  /// In bytes. Longer output is cut to its last part.
  private let replayLimit: off_t
  /// An unlinked temporary file. A pipe would fill up and block the thread that prints.
  private let file: Descriptor
  private let streams: [Int32] = [STDOUT_FILENO, STDERR_FILENO].filter { isatty($0) == 1 }
  private let shown: Atomic<Int> = Atomic(0)

  /// - Parameter isWanted: Whether the output is part of the app, as it is inline, and so is never cut.
  init?(isWanted: Bool) {
    replayLimit = isWanted ? .max : 1 << 20
    guard let temporary = tmpfile() else { return nil }
    defer { fclose(temporary) }
    guard let file = Descriptor(copying: fileno(temporary)) else { return nil }
    _ = fcntl(file.number, F_SETFL, O_APPEND)
    self.file = file
  }

  func redirect() {
    tp_buffer_standard_output_by_line()
    for stream in streams { dup2(file.number, stream) }
  }

  /// How many bytes it holds.
  var size: Int { Int(lseek(file.number, 0, SEEK_END)) }

  /// How many of its first bytes have been shown already, and so are not replayed.
  var shownSize: Int {
    get { shown.load(ordering: .acquiring) }
    set { shown.store(newValue, ordering: .releasing) }
  }

  func makeNotifier() -> WriteNotifier? { WriteNotifier(watching: file) }

  /// Returns whether all of `bytes` were added.
  func append(_ bytes: [UInt8]) -> Bool {
    (try? Stream(descriptor: file.number, name: "captured output").writeAll(bytes)) != nil
  }

  /// Frees the disk space of bytes that have been shown. Truncating the file instead could lose
  /// what another thread is printing.
  func release(upTo offset: Int) {
    tp_release_file_start(file.number, off_t(offset))
  }

  func bytes(in range: Range<Int>) -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: range.count) { buffer, count in
      count = max(pread(file.number, buffer.baseAddress, range.count, off_t(range.lowerBound)), 0)
    }
  }

  /// Ends the redirection and writes out what was captured. It is safe in a signal handler.
  func replay(on terminal: Descriptor, isWritable: Bool) {
    for stream in streams { dup2(terminal.number, stream) }
    var offset = max(lseek(file.number, 0, SEEK_END) - replayLimit, off_t(shownSize))
    withUnsafeTemporaryAllocation(byteCount: 1024, alignment: 1) { buffer in
      while isWritable, case let count = pread(file.number, buffer.baseAddress, 1024, offset),
        count > 0, case let written = write(terminal.number, buffer.baseAddress, count), written > 0
      {
        offset += off_t(written)
      }
    }
    ftruncate(file.number, 0)
    shownSize = 0
  }

  func discard() {
    close(file.number)
  }
}

/// Reads what ``StrayOutput`` has captured so far, and leaves it there to be shown at the end.
struct StrayLineReader {
  /// In bytes. If more has arrived, only the last part is read.
  private static let limit: Int = 1 << 18

  private var offset: Int = 0
  private var lastSize: Int = 0

  /// The new lines. An unfinished line is held back until it stops growing.
  mutating func take(from output: StrayOutput) -> [String] {
    let size = output.size
    defer { lastSize = size }
    guard size > offset else { return [] }
    offset = max(offset, size - Self.limit)
    var bytes = output.bytes(in: offset..<size)[...]
    if size != lastSize {
      bytes = bytes[..<(bytes.lastIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? 0)]
    }
    offset += bytes.count
    return bytes.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
      .map { String(decoding: $0, as: UTF8.self) }
  }
}
