import TintproofSystem
import TintproofViews

/// The tmux pane that this process runs in, for finding the live region after a resize.
///
/// tmux rewraps the region's rows, pushes the top ones into its history, and may report the new size
/// a quarter of a second late. So the region's place cannot be worked out. Instead its first cell
/// has an underline colour, which shows nothing without an underline, and tmux is asked where that is.
struct TmuxPane {
  /// Where the region starts, in rows above the cursor.
  struct Place {
    let rowsAboveCursor: Int
    let cursorRow: Int
    let paneSize: Size
    /// False in copy mode, with `scroll-on-clear` off, and in a pane too short to gain a row.
    let canPullHistory: Bool

    var isInHistory: Bool { rowsAboveCursor > cursorRow }
  }

  /// Written on the first row before ``pullHistoryDown(from:)``. It clears a screen that holds one
  /// blank, which moves that row into the history.
  ///
  /// A pull leaves tmux's count of scrolled rows too high, and its server then crashes when the
  /// pane grows by more rows than the history has. This sets that count to zero.
  static let pullPreparation: String = "\u{1b}[1m \u{1b}[m\r\u{1b}[J"

  /// How far back in the history to look, in rows.
  private static let searchDepth: Int = 1000
  /// In bytes.
  private static let outputLimit: Int = 1 << 25
  private static let timeLimit: Duration = .seconds(2)

  private let id: String
  private let environment: ProcessEnvironment
  /// The colour. It starts at random, so that what a killed program left is not taken for ours.
  private var mark: Int = .random(in: 0..<1 << 24)

  init?(environment: ProcessEnvironment) {
    guard environment["TMUX"] != nil, let id = environment["TMUX_PANE"],
      id.hasPrefix("%"), UInt(id.dropFirst()) != nil
    else { return nil }
    self.id = id
    self.environment = environment
  }

  private var channels: [String] { [16, 8, 0].map { String(mark >> $0 & 0xff) } }

  /// The style for the first cell of a new region. It is bold if that cell is a space, because tmux
  /// skips a write that it thinks changes nothing.
  func markSequence(onSpace: Bool) -> String {
    "\u{1b}[\(onSpace ? "1;" : "")58:2::\(channels.joined(separator: ":"))m"
  }

  /// Stops looking for the present mark. Once output follows it, nothing may be erased from there.
  mutating func changeMark() { mark += 1 }

  /// Finds the mark. tmux must have read all that was written.
  func findMark() -> Place? {
    let capture = ["capture-pane", "-p", "-e", "-N", "-S", "-\(Self.searchDepth)", "-t", id]
    let keepsHistory = "#{||:#{pane_in_mode},#{==:#{scroll-on-clear},0}}"
    let format = "#{cursor_y} #{pane_width} #{pane_height} " + keepsHistory
    let describe = ["display-message", "-p", "-t", id, format]
    var rows = run(capture + [";"] + describe).split(
      separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false
    ).dropLast()
    let numbers = String(decoding: rows.popLast() ?? [], as: UTF8.self).split(separator: " ")
      .compactMap { Int($0) }
    let wanted = Array("58;2;\(channels.joined(separator: ";"))m".utf8)
    guard numbers.count == 4, let marked = rows.firstIndex(where: { $0.contains(wanted) }) else {
      return nil
    }
    let size = Size(width: numbers[1], height: numbers[2])
    let distance = rows.count - size.height + numbers[0] - marked
    guard distance >= 0 else { return nil }
    return Place(
      rowsAboveCursor: distance, cursorRow: numbers[0], paneSize: size,
      canPullHistory: numbers[3] == 0 && size.height > 2)
  }

  /// Drops the rows below the cursor, and brings as many back from the history. It does nothing
  /// if the pane has been resized since `place` was found, as that undoes ``pullPreparation``.
  func pullHistoryDown(from place: Place) {
    let expected = "0 \(place.paneSize.width) \(place.paneSize.height)"
    let isUnchanged = "#{==:#{cursor_y} #{pane_width} #{pane_height},\(expected)}"
    _ = run(["if-shell", "-F", "-t", id, isUnchanged, "resize-pane -T -t \(id)"])
  }

  private func run(_ arguments: [String]) -> [UInt8] {
    let tmux = Subprocess(
      ["tmux"] + arguments, environment: environment, outputLimit: Self.outputLimit,
      timeLimit: Self.timeLimit)
    return (try? tmux.runAndWait())?.output ?? []
  }
}
