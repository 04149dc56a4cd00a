import Synchronization
import TintproofLibc

/// How far the cursor is below the top of the live region, kept so that a signal handler can erase
/// the region while another thread is drawing it.
final class RegionAnchor: Sendable {
  /// The values of ``state`` that are not a row.
  private static let noRegion: Int = -1
  private static let writing: Int = -2
  private static let erased: Int = -3
  /// In milliseconds. The thread that is writing may be the one that has crashed.
  private static let writeTimeout: Int = 200

  private let state: Atomic<Int> = Atomic(noRegion)
  private let cursorUp: [UInt8] = Array(Sequences.cursorUp.utf8)
  private let eraseSequence: [UInt8]

  /// - Parameter eraseSequence: Erases the region when the cursor is on its first row.
  init(eraseSequence: String) {
    self.eraseSequence = Array((Sequences.plain + eraseSequence).utf8)
  }

  /// Calls `write`, which leaves the cursor on `row` of the region, or leaves no region if that is
  /// `nil`. It is not called if the program is ending.
  func move(to row: Int?, by write: () -> Void) {
    let old = state.load(ordering: .acquiring)
    guard old != Self.erased, replace(old, with: Self.writing) else { return }
    write()
    _ = replace(Self.writing, with: row ?? Self.noRegion)
  }

  /// Erases the region for good. It is safe in a signal handler.
  func erase(on terminal: Descriptor) {
    var waited = 0
    var row = state.load(ordering: .acquiring)
    while (row == Self.writing && waited < Self.writeTimeout) || !replace(row, with: Self.erased) {
      poll(nil, 0, 1)
      waited += 1
      row = state.load(ordering: .acquiring)
    }
    guard row >= 0, terminal.isReady(for: POLLOUT, within: Int32(Self.writeTimeout)) else { return }
    while row > 0 {
      _ = write(terminal.number, cursorUp, cursorUp.count)
      row -= 1
    }
    _ = write(terminal.number, eraseSequence, eraseSequence.count)
  }

  private func replace(_ old: Int, with new: Int) -> Bool {
    state.compareExchange(expected: old, desired: new, ordering: .acquiringAndReleasing).exchanged
  }
}
