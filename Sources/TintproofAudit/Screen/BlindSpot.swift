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

extension BlindSpot {
  /// Each thing that can be missed. There are few, so a screen's list of blind spots stays short.
  enum Cause {
    case image, colorNotation, colorCode, paletteCommand, recordedTheme, drawingCommand
    case malformedSequence, quotedSequences, unterminatedString, invalidText, event, resizeEvent

    var kind: Kind {
      switch self {
      case .image: .image
      case .colorNotation, .colorCode, .paletteCommand, .recordedTheme: .unknownColor
      case .drawingCommand, .malformedSequence, .quotedSequences: .unknownSequence
      case .unterminatedString: .unfinishedSequence
      case .invalidText: .invalidText
      case .event, .resizeEvent: .unknownEvent
      }
    }

    var message: String {
      switch self {
      case .image: "an image was drawn, and text in it or over it cannot be checked"
      case .colorNotation: "a palette colour was set in a notation that cannot be read"
      case .colorCode: "a text colour (SGR 38 or 48) is incomplete or out of range"
      case .paletteCommand: "the palette was changed by a command that is not supported"
      case .recordedTheme:
        "the recording's theme is incomplete, or has a colour that cannot be read"
      case .drawingCommand: "text was drawn, moved or restyled by a command that is not supported"
      case .malformedSequence: "a control sequence is malformed or too long, and was skipped"
      case .quotedSequences: "escape sequences are spelled out as text, so their colours are lost"
      case .unterminatedString: "a control string has no terminator, and hides the text after it"
      case .invalidText: "bytes that are not UTF-8 text were skipped"
      case .event: "an event of an unknown kind was skipped"
      case .resizeEvent: "a resize event has no size such as 80x24, and was skipped"
      }
    }
  }
}
