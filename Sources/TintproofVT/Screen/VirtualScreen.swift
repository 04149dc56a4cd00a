import Tintproof
import TintproofViews

/// The screen of an xterm-like terminal, with a census of all that could be read on it.
///
/// Rows enter the census when they scroll away, before the screen is cleared or swapped, and at
/// each call of ``look()``.
package struct VirtualScreen {
  struct Cursor {
    var position: Point = .zero
    var pen: Pen = Pen()
    /// Set by writing in the last column: the next character starts a new row.
    var wrapsNext: Bool = false
    var isRelativeToRegion: Bool = false
    /// Whether G0 and G1 hold DEC line drawing. A tmux capture shifts to G1 without naming it.
    var drawsLines: [Bool] = [false, true]
    var characterSet: Int = 0
  }

  struct Modes {
    var wraps: Bool = true
    var inserts: Bool = false
    var isAlternate: Bool = false
    var hasApplicationCursorKeys: Bool = false
  }

  private static let penLimit: Int = 250_000

  package internal(set) var size: Size
  package internal(set) var census: Census = Census()
  /// Whether a line feed also returns the carriage, as it does in a file.
  package var lineFeedReturns: Bool = false
  /// Whether to look at text before it is overwritten, for input that has no pauses to go by.
  package var looksBeforeOverwriting: Bool = false
  /// Text to watch for. It becomes nil once a row has shown it.
  package var awaitedText: String?
  /// The colours to give a program that asks. With none, no question is answered.
  package var palette: TerminalScheme?
  package internal(set) var wasAskedForBackground: Bool = false
  /// Answers that have yet to be sent to the program.
  package var replies: [UInt8] = []

  var rows: [ScreenRow]
  /// The rows of whichever of the main and alternate screens is not showing.
  var hiddenRows: [ScreenRow]
  var cursor: Cursor = Cursor()
  var savedCursors: (main: Cursor, alternate: Cursor) = (Cursor(), Cursor())
  var modes: Modes = Modes()
  var region: Range<Int>
  var tabStops: [Bool] = (0..<Frame.sizeLimit.width).map { $0.isMultiple(of: 8) }
  /// The last character written, while a mark may still join it.
  var lastWritten: (glyph: Character, column: Int)?
  /// The lines that have left the top of the main screen since it was last cleared.
  var scrolledLines: Int = 0
  var budget: WorkBudget = WorkBudget()
  private var parser: OutputParser = OutputParser()

  /// Creates a blank screen, of at least one cell and at most ``Frame/sizeLimit``.
  package init(size: Size) {
    self.size = Self.fitted(size)
    rows = Array(repeating: ScreenRow(), count: self.size.height)
    hiddenRows = rows
    region = rows.indices
  }

  package var lines: [String] { rows.map(\.text) }
  package var hasApplicationCursorKeys: Bool { modes.hasApplicationCursorKeys }
  package subscript(point: Point) -> ScreenCell { rows[point.y][point.x] }

  package mutating func feed(_ bytes: some Sequence<UInt8>) throws(CaptureError) {
    for byte in bytes {
      budget.earn(forBytes: 1)
      guard let token = parser.feed(byte) else { continue }
      perform(token)
      try checkLimits()
    }
  }

  package mutating func resize(to newSize: Size) throws(CaptureError) {
    look()
    size = Self.fitted(newSize)
    Self.fit(&rows, to: size)
    Self.fit(&hiddenRows, to: size)
    (region, lastWritten) = (rows.indices, nil)
    move(to: cursor.position)
    budget.spend(8 * size.height)
    try checkLimits()
  }

  func checkLimits() throws(CaptureError) {
    try budget.check()
    if census.entries.count > Self.penLimit {
      throw CaptureError(
        "it has more than the limit of 250,000 pairs of colours", help: "audit a shorter part")
    }
  }

  private mutating func perform(_ token: OutputParser.Token) {
    switch token {
    case .text(let scalar): return write(scalar)
    case .control(let byte): perform(control: byte)
    case .escape(let intermediate, let final): perform(escape: final, after: intermediate)
    case .operatingSystemCommand(let body): answer(colorQuery: body)
    case .sequence(let sequence, let intermediate):
      perform(sequence, intermediate: intermediate)
      // A change of pen may come between a character and its mark, or its repetition.
      if sequence.final == "m" { return }
    }
    lastWritten = nil
  }

  private static func fit(_ rows: inout [ScreenRow], to size: Size) {
    rows.removeLast(max(0, rows.count - size.height))
    rows += repeatElement(ScreenRow(), count: size.height - rows.count)
    for index in rows.indices where rows[index].cells.count > size.width {
      rows[index].erase(from: size.width, pen: Pen())
    }
  }

  private static func fitted(_ size: Size) -> Size {
    Size(width: max(size.width, 1), height: max(size.height, 1)).clamped(to: Frame.sizeLimit)
  }
}
