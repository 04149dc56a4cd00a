import Tintproof
import TintproofRender
import TintproofSystem
import TintproofViews

/// Shows frames in a live region under the cursor, and printed output above it, without ncurses.
///
/// It never uses the alternate screen, and erases nothing above the region.
final class InlinePresenter: Presenter {
  /// tmux holds back news of a resize for 250 ms after the last one.
  private static let resizeDelay: Duration = .milliseconds(400)
  /// Each try brings back a window's height of history.
  private static let historyPullLimit: Int = 50

  let anchor: RegionAnchor
  private let usesMouse: Bool
  private let behavior: ResizeBehavior
  private var pane: TmuxPane?
  private var region: LiveRegion
  private var size: Size = .zero
  private var needsErase: Bool = false
  /// Set from a resize until the window is known to have kept its size.
  private var lastResize: SuspendingClock.Instant?
  private var output: TerminalOutput?
  private var input: InputReader?
  private var backlog: Backlog?

  init(type: TerminalType, environment: ProcessEnvironment, usesMouse: Bool) {
    self.usesMouse = usesMouse
    behavior = ResizeBehavior(type: type, environment: environment)
    anchor = RegionAnchor(eraseSequence: behavior.eraseSequence)
    pane = TmuxPane(environment: environment)
    region = LiveRegion(behavior: behavior, display: Display(size: .zero))
  }

  convenience init(type: TerminalType) {
    self.init(type: type, environment: .current, usesMouse: false)
  }

  var enterSequence: String { usesMouse ? Sequences.mouseOn : "" }
  var exitSequence: String { usesMouse ? Sequences.mouseOff : "" }

  func motionSequence(isOn: Bool) -> String {
    guard usesMouse else { return "" }
    return isOn ? Sequences.motionOn : Sequences.motionOff
  }

  func start(on output: TerminalOutput, display: Display) {
    self.output = output
    size = display.size
    region = LiveRegion(behavior: behavior, display: display)
  }

  /// Starts a region on an empty row. Call it whenever another program has had the terminal.
  ///
  /// - Parameters:
  ///   - input: Where the terminal's replies arrive. It has the cursor's column, if that is known.
  ///   - backlog: What the program prints.
  ///   - echoed: How many columns before the cursor are the echo of keys that will now be read.
  func open(input: InputReader, backlog: Backlog?, echoed: Int) {
    self.input = input
    self.backlog = backlog
    region.forget()
    var text = echoed > 0 ? Sequences.eraseBack(columns: echoed) : ""
    if let column = input.takeCursorColumn() {
      if column > 0 { text += "\r\n" }
    } else {
      // A row of spaces wraps to the next row only if it does not start in the first column.
      text += Sequences.wrapOn + String(repeating: " ", count: size.width)
    }
    output?.write(Sequences.plain + text + Sequences.eraseFromRow)
  }

  func show(_ frame: Frame) {
    let oldHeight = region.height
    if needsErase || frame.size.height == 0 { erase() }
    printBacklog()
    let mayHaveMoved = region.height == 0 || frame.size.height > oldHeight
    if !frame.cells.isEmpty {
      let startsBlank = frame.cells[0].glyph == .space
      region.draw(frame, cornerStyle: pane?.markSequence(onSpace: startsBlank))
    }
    flush()
    if usesMouse, mayHaveMoved, let row = region.rowsAboveCursor {
      input?.queryCursor(rowInRegion: row)
    }
  }

  /// Adds finished rows to the output above the region. They appear with the next frame.
  func print(_ frame: Frame) {
    let lines = frame.ansiBytes
    guard backlog?.append(lines: lines) != true else { return }
    // There is no file for the backlog, or the disk is full.
    printBacklog()
    write(output: lines)
    flush()
  }

  /// Notes a resize. The size may be as before, if the window has been resized and back again.
  func windowChanged(to size: Size) {
    self.size = size
    let keyProtocol = input?.replies.keyProtocol ?? .legacy
    region.windowChanged(width: size.width, behavior: behavior.refined(by: keyProtocol))
    lastResize = .now
  }

  func invalidate() { needsErase = true }

  /// Erases the region and prints the backlog, which leaves the cursor where output continues.
  func stop() {
    erase()
    printBacklog()
    flush()
  }

  private func printBacklog() {
    backlog?.takeLines { lines in
      // A long backlog goes out in parts, to keep memory flat.
      if region.hasPrintedSinceFlush { flush() }
      write(output: lines)
    }
  }

  private func write(output lines: [UInt8]) {
    erase()
    pane?.changeMark()
    region.print(lines)
  }

  private func flush() {
    let row = region.rowsAboveCursor
    region.flush { bytes in
      anchor.move(to: row) {
        output?.descriptor.write(bytes)
        backlog?.confirmShown()
      }
    }
  }

  private func erase() {
    needsErase = false
    guard let rows = region.rowsAboveCursor else { return }
    if let resized = lastResize {
      if .now - resized > Self.resizeDelay { lastResize = nil }
      if eraseFromMark() { return }
    }
    region.erase(rowsAboveCursor: rows)
  }

  /// Erases the region wherever tmux has put it, and returns whether it was found.
  private func eraseFromMark() -> Bool {
    guard let pane, let input else { return false }
    for attempt in 0..<Self.historyPullLimit {
      guard input.waitUntilOutputIsRead(), let place = pane.findMark() else { return attempt > 0 }
      region.erase(rowsAboveCursor: min(place.rowsAboveCursor, place.cursorRow))
      guard place.isInHistory, place.canPullHistory else { break }
      flush()
      output?.write(TmuxPane.pullPreparation)
      guard input.waitUntilOutputIsRead() else { break }
      pane.pullHistoryDown(from: place)
    }
    return true
  }
}
