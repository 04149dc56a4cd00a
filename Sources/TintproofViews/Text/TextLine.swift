import Tintproof

/// A run of text in one style.
struct TextRun {
  var text: String
  let ink: Ink
  let attributes: TextAttributes
  let link: String?
}

/// One row of wrapped text.
struct TextLine {
  var runs: [TextRun] = []
  var width: Int = 0

  /// Breaks `runs` at line breaks, after spaces and around wide characters, and within a word only
  /// if it is longer than a line. If there is more, the last line has `ellipsis` where `truncation` says.
  static func wrap(
    _ runs: [TextRun], width: Int, maximumLines: Int, truncation: Text.TruncationMode,
    ellipsis: Character
  ) -> [TextLine] {
    guard width > 0, maximumLines > 0 else { return [] }
    if runs.allSatisfy(\.text.isPrintableASCII) {
      let total = runs.reduce(0) { $0 + $1.text.utf8.count }
      if total <= width { return [TextLine(runs: runs, width: total)] }
    }
    var rest = letters(of: runs)[...]
    var lines: [TextLine] = []
    while true {
      let (end, next) = lineBreak(in: rest, width: width)
      guard let next else { return lines + [TextLine(rest[..<end], of: runs)] }
      if lines.count + 1 == maximumLines {
        return lines + [
          TextLine(truncating(rest, at: truncation, width: width, ellipsis: ellipsis), of: runs)
        ]
      }
      lines.append(TextLine(rest[..<end], of: runs))
      rest = rest[next...]
    }
  }
}

extension TextLine {
  private struct Letter {
    let character: Character
    let run: Int
    private let ownWidth: Int

    private static let tabWidth: Int = 8

    init(_ character: Character, run: Int) {
      self.character = character
      self.run = run
      ownWidth = character.printable.cellWidth
    }

    var isBlank: Bool { character == " " || character == "\t" }
    var isWide: Bool { ownWidth == 2 }

    /// The cells that it takes when it starts at `column`. A tab reaches the next tab stop.
    func width(at column: Int) -> Int {
      character == "\t" ? Self.tabWidth - column % Self.tabWidth : ownWidth
    }
  }

  private init(_ letters: ArraySlice<Letter>, of styles: [TextRun]) {
    var current: Int?
    for letter in letters {
      if letter.run != current {
        runs.append(styles[letter.run])
        runs[runs.count - 1].text = ""
        current = letter.run
      }
      let cells = letter.width(at: width)
      if letter.character == "\t" {
        runs[runs.count - 1].text += repeatElement(" ", count: cells)
      } else {
        runs[runs.count - 1].text.append(letter.character)
      }
      width += cells
    }
  }

  private static func letters(of runs: [TextRun]) -> [Letter] {
    runs.enumerated().flatMap { index, run in
      run.text.map { Letter($0, run: index) }
    }
  }

  /// Where the first line ends, and where the next starts if there is one.
  private static func lineBreak(in letters: ArraySlice<Letter>, width: Int) -> (Int, Int?) {
    var used = 0
    var candidate = letters.startIndex
    for index in letters.indices {
      let letter = letters[index]
      if isLineBreak(letter.character) { return (index, index + 1) }
      if index > letters.startIndex, !letters[index - 1].isBlank,
        letter.isBlank || letter.isWide || letters[index - 1].isWide
      {
        candidate = index
      }
      used += letter.width(at: used)
      guard used > width else { continue }
      let end = candidate > letters.startIndex ? candidate : max(index, letters.startIndex + 1)
      return (end, letters[end...].firstIndex { !$0.isBlank })
    }
    return (letters.endIndex, nil)
  }

  private static func truncating(
    _ letters: ArraySlice<Letter>, at mode: Text.TruncationMode, width: Int, ellipsis: Character
  ) -> ArraySlice<Letter> {
    let room = width - 1
    let share =
      switch mode {
      case .head: 0
      case .middle: width / 2
      case .tail: room
      }
    let (start, used) = prefix(of: letters, width: share)
    let end = mode == .tail ? [] : suffix(of: letters[start.endIndex...], width: room - used)
    let neighbor = start.last ?? end.first ?? letters.first
    return start + [Letter(ellipsis, run: neighbor?.run ?? 0)] + end
  }

  /// As much of the first line as fits, and the cells that it takes.
  private static func prefix(of letters: ArraySlice<Letter>, width: Int) -> (
    ArraySlice<Letter>, Int
  ) {
    var used = 0
    let kept = letters.prefix { letter in
      let next = used + letter.width(at: used)
      guard next <= width, !isLineBreak(letter.character) else { return false }
      used = next
      return true
    }
    return (kept, used)
  }

  /// As much of the end of the last line as fits. Its tabs have lost their columns, so each is a space.
  private static func suffix(of letters: ArraySlice<Letter>, width: Int) -> [Letter] {
    var used = 0
    var kept: [Letter] = []
    for letter in letters.reversed().drop(while: { isLineBreak($0.character) }) {
      let shown = letter.isBlank ? Letter(" ", run: letter.run) : letter
      used += shown.width(at: 0)
      if used > width || isLineBreak(letter.character) { break }
      kept.append(shown)
    }
    return kept.reversed()
  }

  private static func isLineBreak(_ character: Character) -> Bool {
    character == "\n" || character == "\r\n"
  }
}
