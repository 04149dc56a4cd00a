import TintproofText
import TintproofViews

/// Highlights the lines that are asked for, resuming from states that it saved on the way.
///
/// The colours of a line depend on every line before it. After a long jump, reading them all would
/// stall the app, so the cache starts a little above the line instead. ``catchUp(with:in:)`` then
/// reads the rest over the next frames, and corrects the guess. Lines that are asked for in order
/// are always exact.
struct HighlightCache {
  /// A longer line is drawn without colours.
  static let lineByteLimit: Int = 100_000
  /// The lines between two saved states. They are highlighted together.
  private static let blockLength: Int = 32
  /// The most blocks that are read to reach a line, or to catch up in one frame.
  private static let blockBudget: Int = 32
  /// The blocks above a line from which a guess starts.
  private static let guessDistance: Int = 4
  /// The most blocks whose spans are kept. It is more than a screen can show.
  private static let keptBlockLimit: Int = 64

  private struct Block {
    let spans: [[SyntaxSpan]]
    let end: any HighlightCursor
  }

  /// The exact state at the start of each block, as far as the text has been read.
  private var checkpoints: [any HighlightCursor]
  private var blocks: [Int: Block] = [:]
  /// The last block that was highlighted from a guess.
  private var lastGuess: Int?

  /// Creates a cache. Without a highlighter, no line has spans.
  init(_ highlighter: (any Highlighter)?) {
    checkpoints = highlighter.map { [$0.cursorAtStart] } ?? []
  }

  /// The spans of the line at `index`. `lines` is counted from zero.
  mutating func spans(
    ofLine index: Int, in lines: some RandomAccessCollection<Substring>
  ) -> [SyntaxSpan] {
    guard !checkpoints.isEmpty, index >= 0, index < lines.count else { return [] }
    let (number, position) = index.quotientAndRemainder(dividingBy: Self.blockLength)
    if let known = blocks[number], position < known.spans.count { return known.spans[position] }
    let block = read(number, of: lines, from: start(of: number, in: lines))
    if blocks.count >= Self.keptBlockLimit { blocks = [:] }
    blocks[number] = block
    return block.spans[position]
  }

  /// Forgets `line` and those after it, because they have changed. Adding lines needs no call.
  mutating func invalidate(from line: Int) {
    let number = max(line, 0) / Self.blockLength
    checkpoints.removeLast(max(checkpoints.count - number - 1, 0))
    blocks = blocks.filter { $0.key < number }
  }

  /// Reads some more of the text if any spans were guessed, and asks for another frame. Call it
  /// once a frame, after drawing. It returns `true` when the guessed spans have been dropped.
  @MainActor
  @discardableResult
  mutating func catchUp(
    with lines: some RandomAccessCollection<Substring>, in context: ViewContext
  ) -> Bool {
    guard let lastGuess else { return false }
    let target = min(lastGuess, lines.count / Self.blockLength)
    saveCheckpoints(through: min(target, checkpoints.count + Self.blockBudget), of: lines)
    context.redraw(after: .milliseconds(1))
    guard checkpoints.count > target else { return false }
    self.lastGuess = nil
    blocks = [:]
    return true
  }

  private mutating func start(
    of number: Int, in lines: some RandomAccessCollection<Substring>
  ) -> any HighlightCursor {
    if number < checkpoints.count + Self.blockBudget {
      saveCheckpoints(through: number, of: lines)
      return checkpoints[number]
    }
    lastGuess = max(lastGuess ?? 0, number)
    if let above = blocks[number - 1], above.spans.count == Self.blockLength { return above.end }
    return (number - Self.guessDistance..<number).reduce(checkpoints[0]) {
      read($1, of: lines, from: $0).end
    }
  }

  private mutating func saveCheckpoints(
    through number: Int, of lines: some RandomAccessCollection<Substring>
  ) {
    while checkpoints.count <= number {
      let last = checkpoints.count - 1
      if lastGuess == nil, let known = blocks[last], known.spans.count == Self.blockLength {
        checkpoints.append(known.end)
      } else {
        checkpoints.append(read(last, of: lines, from: checkpoints[last]).end)
      }
    }
  }

  private func read(
    _ number: Int, of lines: some RandomAccessCollection<Substring>, from start: any HighlightCursor
  ) -> Block {
    var cursor = start
    let spans = lines.dropFirst(number * Self.blockLength).prefix(Self.blockLength).map { line in
      line.utf8.count > Self.lineByteLimit ? [] : cursor.advance(over: line)
    }
    return Block(spans: spans, end: cursor)
  }
}

/// A highlighter and its state between two lines, with their types hidden.
private protocol HighlightCursor {
  mutating func advance(over line: Substring) -> [SyntaxSpan]
}

private struct Cursor<Base: Highlighter>: HighlightCursor {
  let highlighter: Base
  var state: Base.State

  mutating func advance(over line: Substring) -> [SyntaxSpan] {
    highlighter.spans(in: line, state: &state)
  }
}

extension Highlighter {
  fileprivate var cursorAtStart: any HighlightCursor {
    Cursor(highlighter: self, state: initialState)
  }
}
