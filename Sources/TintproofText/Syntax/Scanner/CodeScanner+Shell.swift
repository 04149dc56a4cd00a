/// Reads shell scripts, where the meaning of a word depends on its place in a command.
extension CodeScanner {
  private static let parameter: SyntaxRegion = SyntaxRegion(
    kind: .property, open: "${", close: "}", escape: .backslash, interpolation: .shell)
  private static let backticks: SyntaxRegion = .code("`", "`")
  /// The inside of `((…))` or of `name=(…)`: it has no commands, and `<<` there is a shift.
  private static let operands: SyntaxRegion = .code("", ")")

  /// Reads the last line of a here-document.
  mutating func startShellLine() {
    if !state.isContinued { state.previous = .operator }
    guard let index = state.frames.lastIndex(where: { $0.terminator != nil }),
      case .line(let word, let allowsTabs) = state.frames[index].terminator
    else { return }
    let start = cursor.end(from: cursor.start) { allowsTabs && $0 == "\t" }
    guard cursor.hash(of: start..<cursor.end) == word else { return }
    cursor.advance(to: cursor.end, as: .string)
    state.frames.removeSubrange(index...)
  }

  mutating func scanShellToken() {
    if cursor.current == "#" {
      if !(startsComment && scanStartOfRegion()) { scanShellWord() }
    } else if cursor.current == "\\" {
      cursor.advance(to: cursor.end(from: cursor.position + 2) { $0.isContinuation })
      if !cursor.isAtEnd { state.previous = .value }
    } else if !(scanStartOfRegion() || scanShellExpansion(in: nil) || scanHereDocument()) {
      if Self.endsWord(cursor.current) { scanShellPunctuation() } else { scanShellWord() }
    }
  }

  private static func endsWord(_ byte: SourceByte) -> Bool {
    switch byte {
    case " ", "\t", ";", "&", "|", "<", ">", "(", ")", "\"", "'", "`", "$", "\\": true
    default: false
    }
  }

  private var isInOperands: Bool { state.frames.last?.region == Self.operands }

  private var startsComment: Bool {
    // A comment in backticks would hide the closing one.
    guard state.frames.last?.region != Self.backticks, cursor.peek(-2) != "\\" else { return false }
    let before = cursor.peek(-1)
    return before.isBlank || before == ";" || before == "&"
  }

  // MARK: Words

  private mutating func scanShellWord() {
    let word = cursor.position..<cursor.end(from: cursor.position) { !Self.endsWord($0) }
    let startsCommand = state.previous == .operator && !isInOperands
    if scanAssignment() {
      state.previous = startsCommand && cursor.current.isBlank ? .operator : .value
    } else if startsCommand {
      scanCommand(word)
    } else if case .declaration(let kind) = state.previous {
      cursor.advance(to: word.upperBound, as: kind)
      state.previous = .operator
    } else {
      cursor.advance(to: word.upperBound, as: isLoopKeyword(word) ? .keyword : nil)
      state.previous = .value
    }
  }

  /// Whether `word` is the `in` of `for name in` or `case name in`.
  private func isLoopKeyword(_ word: Range<Int>) -> Bool {
    guard word.count == 2, cursor.has("in", at: word.lowerBound),
      let keyword = cursor.spans.suffix(8).last(where: { $0.kind == .keyword })?.range.lowerBound
    else { return false }
    return cursor.has("for ", at: keyword) || cursor.has("case ", at: keyword)
  }

  private mutating func scanAssignment() -> Bool {
    let end = cursor.end(from: cursor.position) { $0.isWord }
    guard end > cursor.position, cursor[end] == "=" || cursor.has("+=", at: end),
      state.previous == .operator
    else { return false }
    cursor.advance(to: end, as: .property)
    cursor.advance(to: cursor.end(from: end) { !Self.endsWord($0) })
    return true
  }

  private mutating func scanCommand(_ word: Range<Int>) {
    guard let entry = grammar.words[cursor.hash(of: word)] else {
      let isPattern = cursor[word.upperBound] == ")" && state.frames.isEmpty
      let isName = cursor.current != "-" && cursor.contains(in: word) { $0.isWord }
      state.previous =
        word.count == 1 && (cursor.current == "{" || cursor.current == "!") ? .operator : .value
      return cursor.advance(to: word.upperBound, as: isName && !isPattern ? .function : nil)
    }
    if let last = state.frames.indices.last {
      if cursor.has("case", at: word.lowerBound) { state.frames[last].openCases += 1 }
      if cursor.has("esac", at: word.lowerBound), state.frames[last].openCases > 0 {
        state.frames[last].openCases -= 1
      }
    }
    cursor.advance(to: word.upperBound, as: entry.kind)
    state.previous =
      entry.declares.map { .declaration($0) } ?? (entry.isContextual ? .value : .operator)
  }

  private mutating func scanShellPunctuation() {
    let byte = cursor.current
    let before = cursor.peek(-1)
    switch byte {
    case "(" where (before == "(" || before == "=") && canNest:
      state.frames.append(Frame(region: Self.operands))
    case "(", ")":
      changeDepth(by: byte == "(" ? 1 : -1)
      state.previous = .operator
    case ";":
      state.previous = .operator
    case "|", "&", "<", ">":
      let end = cursor.end(from: cursor.position) {
        $0 == "|" || $0 == "&" || $0 == "<" || $0 == ">"
      }
      let redirects = cursor.contains(in: cursor.position..<end) { $0 == "<" || $0 == ">" }
      state.previous = redirects ? .value : .operator
      return cursor.advance(to: end, as: .operator)
    default:
      break
    }
    cursor.advance(by: 1)
  }

  // MARK: Expansions

  /// Reads what starts with `$` or a backtick, in code or in the text of `frame`.
  mutating func scanShellExpansion(in frame: Frame?) -> Bool {
    if frame?.region == Self.parameter, scanQuoteInParameter() { return true }
    if cursor.current == "`" { return nest(Self.backticks, length: 1) }
    guard cursor.current == "$" else { return false }
    switch cursor.peek() {
    case "(":
      return nest(.code("(", ")"), length: 2)
    case "{":
      return nest(Self.parameter, length: 2)
    case "#", "?", "@", "*", "!", "$", "-":
      cursor.advance(by: 2, as: .property)
    case let next where next.isWord:
      let end =
        next.isDigit ? cursor.position + 2 : cursor.end(from: cursor.position + 1) { $0.isWord }
      cursor.advance(to: end, as: .property)
    default:
      return false
    }
    state.previous = .value
    return true
  }

  private mutating func scanQuoteInParameter() -> Bool {
    // In `"${name:-it's}"`, the apostrophe is only text.
    let isQuoted = state.frames.dropLast().last?.region.kind == .string
    if cursor.current == "'", isQuoted, cursor.peek(2) != "'" { return false }
    return (cursor.current.isQuote || cursor.has("$'", at: cursor.position)) && scanStartOfRegion()
  }

  // MARK: Here-documents

  /// Reads `<<WORD`, `<<-WORD` or `<<'WORD'`. The document starts on the next line.
  private mutating func scanHereDocument() -> Bool {
    guard cursor.has("<<", at: cursor.position), cursor.peek(2) != "<", !isInOperands, canNest
    else { return false }
    let allowsTabs = cursor.peek(2) == "-"
    cursor.advance(by: allowsTabs ? 3 : 2, as: .operator)
    cursor.advance(to: cursor.skippingSpaces(from: cursor.position))
    let (word, end, isQuoted) = hereDocumentWord()
    guard end > cursor.position else { return true }
    cursor.advance(to: end, as: .string)
    let text = SyntaxRegion.string(
      "", .file, escape: isQuoted ? .none : .backslash, interpolation: isQuoted ? .none : .shell)
    hereDocuments.append(Frame(region: text, terminator: .line(word, allowsTabs: allowsTabs)))
    return true
  }

  /// The word at the cursor without its quotes, and where it ends.
  private func hereDocumentWord() -> (word: WordHash, end: Int, isQuoted: Bool) {
    var word = WordHash()
    var openQuote: SourceByte?
    var isQuoted = false
    for index in cursor.position..<cursor.end {
      let byte = cursor[index]
      if byte == openQuote {
        openQuote = nil
      } else if openQuote == nil, byte.isQuote || byte == "\\" {
        openQuote = byte.isQuote ? byte : nil
        isQuoted = true
      } else if openQuote == nil, Self.endsWord(byte) {
        return (word, index, isQuoted)
      } else {
        word.append(byte)
      }
    }
    return (word, cursor.end, isQuoted)
  }
}
