/// What a program has written for a terminal, as lines of styled text. `ANSIText` draws it.
///
/// ```swift
/// var output = ANSIOutput(lineLimit: 10_000)
/// output.append("Uploading 40%\rUploading 100%\n\u{1B}[32mDone")
/// print(output.text)  // "Uploading 100%" and "Done"
/// ```
///
/// Colours and attributes are kept. A carriage return, a backspace and erase-in-line change the
/// current line, so a progress bar ends as its last state. Every other escape is dropped.
public struct ANSIOutput: Sendable {
  /// The most characters that an escape may have. One with no end stops here, or at the end of its
  /// line, and what follows is text again.
  package static let escapeLengthLimit: Int = 1 << 16
  /// A line that reaches this many bytes continues on a new line, so that output with no line
  /// breaks cannot outgrow ``lineLimit``.
  package static let lineLengthLimit: Int = 1 << 16

  /// How many of the last lines are kept, or `nil` for all.
  public let lineLimit: Int?

  private var history: LineHistory = LineHistory()
  private var editor: LineEditor = LineEditor()
  private var scanner: EscapeScanner = EscapeScanner()
  private var style: ANSIStyle = ANSIStyle()
  /// The start of a character whose other bytes have not arrived.
  private var pendingBytes: [UInt8] = []

  /// Creates output that starts with `text`. A `lineLimit` below 1 counts as 1.
  public init(_ text: String = "", lineLimit: Int? = nil) {
    self.lineLimit = lineLimit.map { max($0, 1) }
    append(text)
  }

  /// The number of lines that are kept. The last one need not be finished.
  public var lineCount: Int { lineNumbers.count }

  /// How many lines ``lineLimit`` has removed from the start.
  public var droppedLineCount: Int { lineNumbers.lowerBound }

  /// The lines without their styles, separated by line feeds.
  public var text: String { lineNumbers.map { self[line: $0].text }.joined(separator: "\n") }

  /// Adds the next piece of output. It may start or end inside an escape.
  public mutating func append(_ text: String) {
    if pendingBytes.isEmpty { read(text) } else { append(bytes: text.utf8) }
  }

  /// Adds the next piece of output, in UTF-8. It may start or end inside an escape or a character.
  /// Bytes that are not UTF-8 become U+FFFD.
  public mutating func append(bytes: some Sequence<UInt8>) {
    let all = pendingBytes + bytes
    let end = Self.endOfWholeCharacters(in: all)
    pendingBytes = Array(all[end...])
    read(String(decoding: all[..<end], as: UTF8.self))
  }

  private static func endOfWholeCharacters(in bytes: [UInt8]) -> Int {
    guard let lead = bytes.suffix(3).lastIndex(where: { !UTF8.isContinuation($0) }) else {
      return bytes.count
    }
    // The first byte of a character has a leading one for each of its bytes.
    return (~bytes[lead]).leadingZeroBitCount > bytes.count - lead ? lead : bytes.count
  }

  private mutating func read(_ text: String) {
    for scalar in text.unicodeScalars {
      switch scanner.scan(scalar) {
      case .scalar(let scalar) where scalar >= " " || scalar == "\t":
        if editor.isFull { finishLine() }
        editor.write(scalar, style: style)
      case .scalar("\n"): finishLine()
      case .scalar("\r"): editor.returnToStart()
      case .scalar("\u{8}"): editor.backspace()
      case .sequence(let final): perform(final)
      default: break
      }
    }
  }

  private mutating func perform(_ final: Unicode.Scalar) {
    switch (final, scanner.parameters[0].value) {
    case ("m", _): style.apply(scanner.parameters)
    case ("K", 0): editor.eraseToEnd()
    case ("K", 1): editor.eraseFromStart()
    case ("K", 2):
      editor.eraseToEnd()
      editor.eraseFromStart()
    // Node's spinners move to the first column instead of writing a carriage return.
    case ("G", ...1): editor.returnToStart()
    default: break
    }
  }

  private mutating func finishLine() {
    history.append(editor.line)
    editor = LineEditor()
    history.drop(before: droppedLineCount)
  }
}

// MARK: Lines for a view

extension ANSIOutput {
  /// The lines that are kept, counted from the first that was ever written.
  package var lineNumbers: Range<Int> {
    // Erasing the last line does not bring back the one that it pushed out.
    let written = history.end + (editor.isUsed ? 1 : 0)
    return max(written - (lineLimit ?? written), 0)..<history.end + (editor.isEmpty ? 0 : 1)
  }

  package subscript(line number: Int) -> ANSILine {
    number == history.end ? editor.line : history[number]
  }

  /// The first of these lines that `earlier` lacks or has in another form. If this output grew from
  /// that one, the work does not depend on how long they are.
  package func firstLine(changedSince earlier: ANSIOutput) -> Int {
    let numbers = lineNumbers
    guard earlier.lineNumbers.contains(numbers.lowerBound) else { return numbers.lowerBound }
    let end = min(numbers.upperBound, earlier.lineNumbers.upperBound)
    let start = max(history.endOfBlocks(sharedWith: earlier.history), numbers.lowerBound)
    return (start..<end).first { self[line: $0] != earlier[line: $0] } ?? end
  }
}
