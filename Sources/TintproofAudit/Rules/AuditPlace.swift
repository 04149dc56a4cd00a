/// Where something first appeared. Lines and columns are counted from 1.
package struct AuditPlace {
  package let line: Int
  package let column: Int
  /// The line of the capture file. Nil for a running program.
  package let sourceLine: Int?
  /// The index of its entry in the tally, and the text there, if it is text.
  package var entry: Int?
  package var sample: String?
}

extension AuditPlace {
  init(ofEntry index: Int, in tally: TextTally) {
    let first = tally.entries[index]
    self.init(
      line: first.line, column: first.column, sourceLine: first.sourceLine, entry: index,
      sample: first.sample)
  }
}
