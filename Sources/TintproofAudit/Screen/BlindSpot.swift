/// Something in a program's output that may affect what a person sees, but could not be checked.
package struct BlindSpot: Hashable, Sendable {
  /// The raw value is a stable name for reports.
  package enum Kind: String, Sendable {
    case image
    case unknownColor = "unknown-color"
    case unknownSequence = "unknown-sequence"
    case unfinishedSequence = "unfinished-sequence"
    case invalidText = "invalid-text"
    case unknownEvent = "unknown-event"
  }

  package struct Place: Hashable, Sendable {
    /// The cursor's position, counted from 1 as in ``TextTally/Entry``.
    package let line: Int
    package let column: Int
    /// The line of the capture file, counted from 1. Nil for a running program.
    package let sourceLine: Int?
  }

  package let kind: Kind
  /// What was not checked. It never quotes the program's output.
  package let message: String
  /// Where it first happened.
  package let place: Place
  /// How many times it happened.
  package internal(set) var count: Int = 1
}
