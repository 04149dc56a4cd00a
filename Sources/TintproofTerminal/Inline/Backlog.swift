internal import CNcurses
import TintproofLibc

/// What is waiting to be printed above the live region.
///
/// Printed views are added to the file that captures `print` and standard error. So all three keep
/// their order, and a crash shows what had not been shown yet.
final class Backlog {
  /// In bytes. This much is read at a time, and a longer line is broken.
  private static let partSize: Int = 1 << 16
  /// In bytes. The disk space of shown output is freed in steps of this size.
  private static let releaseStep: Int = 1 << 18
  private static let newline: UInt8 = UInt8(ascii: "\n")

  private let file: StrayOutput
  /// Offsets in the file: where the next line starts, how far it has been read, and how much of it
  /// has been freed.
  private var taken: Int = 0
  private var seen: Int = 0
  private var released: Int = 0

  init(_ file: StrayOutput) {
    self.file = file
  }

  var hasGrown: Bool { file.size > seen }

  /// Adds whole lines after all that has been printed, and returns whether that worked.
  func append(lines: [UInt8]) -> Bool {
    tp_flush_standard_output()
    let size = file.size
    let isMidLine = size > file.shownSize && file.bytes(in: size - 1..<size) != [Self.newline]
    return file.append(isMidLine ? [Self.newline] + lines : lines)
  }

  /// Passes on the new lines, in parts. An unfinished line waits for its end.
  func takeLines(_ show: ([UInt8]) -> Void) {
    seen = file.size
    while taken < seen {
      var part = file.bytes(in: taken..<min(seen, taken + Self.partSize))
      guard let length = Self.lengthToShow(of: part) else { return }
      part.removeLast(part.count - length)
      show(part.last == Self.newline ? part : part + [Self.newline])
      taken += length
    }
  }

  /// Notes that the lines taken so far have reached the terminal.
  func confirmShown() {
    file.shownSize = taken
    guard taken - released >= Self.releaseStep else { return }
    file.release(upTo: taken)
    released = taken
  }

  private static func lengthToShow(of part: [UInt8]) -> Int? {
    if let end = part.lastIndex(of: newline) { return end + 1 }
    guard part.count == partSize else { return nil }
    // Break before a scalar, not inside one.
    return part.suffix(4).lastIndex { !UTF8.isContinuation($0) } ?? part.count
  }
}
