internal import CNcurses
import TintproofViews

/// Draws the rows that changed with ncurses.
struct CursesRenderer {
  /// An update within both limits fits ncurses' output buffer, so it is one write and cannot tear.
  /// Wrapping it in synchronized output would take three writes.
  private static let oneWrite: (rows: Int, bytes: Int) = (2, TerminfoEntry.outputBufferSize)

  private let output: TerminalOutput
  private var styles: CursesStyleCache = CursesStyleCache()
  private var writer: RowWriter
  private var overlay: Overlay = Overlay()
  /// Whether ncurses' picture of the screen is what the terminal shows.
  private var isInStep: Bool = false

  /// ncurses must be running.
  init(output: TerminalOutput, supportsUnicode: Bool) {
    self.output = output
    writer = RowWriter(supportsUnicode: supportsUnicode)
  }

  /// Lets something else draw on the screen, in a synchronized update that this begins.
  ///
  /// ncurses cannot be told that the cursor has moved. So it leaves the cursor in the top left cell,
  /// which a window of any size has, and finds it there when it next draws.
  mutating func stepAside() {
    guard isInStep else { return }
    output.write(Sequences.beginFrame)
    wmove(tp_next_screen(), 0, 0)
    doupdate()
    isInStep = false
  }

  /// Draws `rows` of a frame, where the terminal shows `shown`.
  ///
  /// - Parameter trailer: What to write last, in the same synchronized update.
  mutating func show(rows: [Int], of next: PennedFrame, over shown: PennedFrame, trailer: String) {
    let frame = next.frame
    let homing = isInStep ? "" : Sequences.move(to: .zero)
    if !isInStep || styles.isFull { adopt(shown) }
    stage(rows: rows, of: next)
    let cursor = frame.cursorPosition
    let isSynchronized = !fitsOneWrite(rows, of: frame) || !overlay.rows.isEmpty || !homing.isEmpty
    if isSynchronized { output.write(Sequences.beginFrame + homing) }
    wmove(tp_next_screen(), Int32(cursor.y), Int32(cursor.x))
    doupdate()
    let clusters = rows.isEmpty ? "" : overlay.sequence(for: frame, returningTo: cursor)
    let rest = clusters + trailer + (isSynchronized ? Sequences.endFrame : "")
    if !rest.isEmpty { output.write(rest) }
  }

  /// Tells ncurses that the terminal shows `frame`, and draws nothing. It is left until ncurses is
  /// needed, so a run of scrolls or theme switches never pays for it.
  private mutating func adopt(_ frame: PennedFrame) {
    if styles.isFull { styles.reset() }
    resize_term(Int32(frame.height), Int32(frame.frame.size.width))
    overlay = Overlay()
    stage(rows: 0..<frame.height, of: frame)
    overwrite(tp_next_screen(), tp_shown_screen())
    for screen in [tp_next_screen(), tp_shown_screen()] {
      wtouchln(screen, 0, Int32(frame.height), 0)
      clearok(screen, false)
    }
    isInStep = true
  }

  /// Copies rows to ncurses' next screen.
  private mutating func stage(rows: some Sequence<Int>, of frame: PennedFrame) {
    let blanks = frame.frame.styles.map { styles.blank(in: $0) }
    for y in rows {
      let needsOverlay = writer.write(frame[y], y: y, blanks: blanks)
      if needsOverlay { overlay.rows.insert(y) }
    }
  }

  private func fitsOneWrite(_ rows: [Int], of frame: Frame) -> Bool {
    rows.count <= Self.oneWrite.rows
      && rows.reduce(0) { $0 + Self.maximumBytes(for: frame.row($1)) } <= Self.oneWrite.bytes
  }

  /// A character takes at most 4 bytes, and a change of attributes and both colours at most 64.
  private static func maximumBytes(for row: ArraySlice<Cell>) -> Int {
    4 * row.count + 64 * (1 + zip(row, row.dropFirst()).count { $0.style != $1.style })
  }
}
