import TintproofText

/// A hunk, with what layout needs to know of each line. Lines go by their index in the hunk.
struct MeasuredHunk {
  /// Removed lines, and the added lines that follow them. Either may be missing.
  struct Change {
    var removed: Range<Int>
    var added: Range<Int>

    /// The number of parts in which the lines are paired.
    var batchCount: Int { (max(removed.count, added.count) - 1) / LinePairing.batchSize + 1 }

    func batch(_ number: Int) -> Change {
      func part(of lines: Range<Int>) -> Range<Int> {
        lines.dropFirst(number * LinePairing.batchSize).prefix(LinePairing.batchSize)
      }
      return Change(removed: part(of: removed), added: part(of: added))
    }
  }

  let hunk: Patch.Hunk
  /// The index of its file in the patch.
  let file: Int
  /// The columns that each line takes.
  private(set) var widths: [Int] = []
  /// The lines of the old file.
  private(set) var oldSide: [Int] = []
  /// The lines of the new file.
  private(set) var newSide: [Int] = []
  private(set) var changes: [Change] = []
  private let hasMixedEndings: Bool

  var lines: [Patch.Line] { hunk.lines }

  init(_ hunk: Patch.Hunk, file: Int) {
    self.hunk = hunk
    self.file = file
    hasMixedEndings =
      hunk.lines.contains { $0.ending == .crlf } && hunk.lines.contains { $0.ending == .lineFeed }
    for (index, line) in hunk.lines.enumerated() {
      let text = text(ofLine: index)
      let isPlain = text.utf8.allSatisfy(MeasuredLine.isPrintableASCII)
      widths.append(isPlain ? text.utf8.count : MeasuredLine(text).width)
      if line.kind != .added { oldSide.append(index) }
      if line.kind != .removed { newSide.append(index) }
      if line.kind != .context { addToChanges(index, isAdded: line.kind == .added) }
    }
  }

  /// The text to draw. Where line endings differ, a carriage return shows as git shows it, since it
  /// may be all that changed.
  func text(ofLine index: Int) -> String {
    let line = hunk.lines[index]
    return hasMixedEndings && line.ending == .crlf && line.kind != .context
      ? line.text + "^M" : line.text
  }

  /// The rows that a line takes when it wraps at `width`, with any note about its missing newline.
  func rowCount(ofLine index: Int, width: Int) -> Int {
    let noteRows = hunk.lines[index].ending == .missing ? 1 : 0
    guard widths[index] > width else { return 1 + noteRows }
    return LineWrapping.code.rows(of: MeasuredLine(text(ofLine: index)), width: width).count
      + noteRows
  }

  /// The lines among which a changed line may have a partner.
  func batch(holding index: Int) -> Change {
    let change = changes[changes.partitionPoint { $0.added.upperBound > index }]
    let start = change.added.contains(index) ? change.added.lowerBound : change.removed.lowerBound
    return change.batch((index - start) / LinePairing.batchSize)
  }

  func pairs(in batch: Change) -> [(removed: Int, added: Int)] {
    LinePairing.pairs(removed: batch.removed, added: batch.added, in: hunk.lines)
  }

  private mutating func addToChanges(_ index: Int, isAdded: Bool) {
    let continues = changes.last.map {
      $0.added.upperBound == index && (isAdded || $0.added.isEmpty)
    }
    var change =
      continues == true
      ? changes.removeLast() : Change(removed: index..<index, added: index..<index)
    if !isAdded { change.removed = change.removed.lowerBound..<index + 1 }
    change.added = change.removed.upperBound..<index + 1
    changes.append(change)
  }
}
