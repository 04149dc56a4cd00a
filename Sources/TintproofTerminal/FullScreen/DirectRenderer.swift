import TintproofViews

/// Draws frames with its own escape sequences. For a frame in which most rows change, this takes a
/// fraction of the time that ncurses does.
struct DirectRenderer {
  /// With parts of this many bytes, the terminal reads one while the next is being made.
  private static let partSize: Int = 4000

  private let output: TerminalOutput
  private var encoder: CellEncoder

  init(output: TerminalOutput, entry: TerminfoEntry, supportsUnicode: Bool) {
    self.output = output
    encoder = CellEncoder(
      supportsUnicode: supportsUnicode,
      erasesInColor: entry.flags.contains("bce") && entry.strings["ech"] != nil)
  }

  /// Draws what differs from `old`, or clears the screen first if that is nil. It starts and ends in
  /// the plain style, as ncurses does.
  ///
  /// - Parameter trailer: What to write last, in the same synchronized update.
  mutating func show(_ new: PennedFrame, over old: PennedFrame?, scroll: Scroll?, trailer: String) {
    encoder.buffer.append(Sequences.beginFrame)
    encoder.buffer.append(Sequences.wrapOff)
    if old == nil { encoder.buffer.append(Sequences.plain + Sequences.scrollAll + Sequences.clear) }
    if let scroll { perform(scroll) }
    let old = old ?? .empty
    var cursorRow: Int?
    for y in 0..<new.height {
      let source = scroll == nil ? y : scroll?.source(ofRow: y)
      encoder.encode(new[y], over: source.map { old[$0] } ?? .blank) { encoder, x in
        encoder.move(to: Point(x: x, y: y), fromRow: cursorRow)
        cursorRow = y
      }
      if encoder.buffer.bytes.count >= Self.partSize { flush() }
    }
    encoder.resetPen()
    for sequence in [Sequences.wrapOn, trailer, Sequences.endFrame] {
      encoder.buffer.append(sequence)
    }
    flush()
  }

  /// Uses the VT100's line feed and reverse index, which every terminal with margins has.
  private mutating func perform(_ scroll: Scroll) {
    let isUp = scroll.distance > 0
    encoder.buffer.appendSequence(scroll.rows.lowerBound + 1, scroll.rows.upperBound, "r")
    let edge = isUp ? scroll.rows.upperBound - 1 : scroll.rows.lowerBound
    encoder.move(to: Point(x: 0, y: edge), fromRow: nil)
    encoder.buffer.append(
      String(repeating: isUp ? "\n" : Sequences.reverseIndex, count: abs(scroll.distance)))
    encoder.buffer.append(Sequences.scrollAll)
  }

  private mutating func flush() {
    output.descriptor.write(encoder.buffer.bytes)
    encoder.buffer.removeAll()
  }
}
