/// Reads YAML, where indentation ends a value and a quote counts only at the start of one.
extension CodeScanner {
  /// Reads a document marker, or a further line of a scalar.
  mutating func startYAMLLine() {
    if cursor.has("---", at: cursor.start) || cursor.has("...", at: cursor.start),
      cursor.peek(3).isBlank
    {
      state = ScannerState()
      return cursor.advance(by: 3, as: .operator)
    }
    let text = cursor.skippingSpaces(from: cursor.start)
    guard text < cursor.end else { return }
    let indentation = cursor.end(from: cursor.start) { $0 == " " } - cursor.start
    let isInsideValue = indentation > state.parentColumn

    switch state.scalar {
    case .block(let required) where isInsideValue && indentation >= required ?? 0:
      state.scalar = .block(indentation: required ?? indentation)
      cursor.advance(to: text)
      cursor.advance(to: cursor.end, as: .string)
    case .plain where isInsideValue && state.parentColumn >= 0 && cursor[text] != "#":
      cursor.advance(to: text)
      scanPlainScalar()
    default:
      state.scalar = nil
      if !isInsideValue { closeUnfinishedValue(before: text) }
    }
  }

  /// Ends a quote or a bracket that was left open, if the line is plainly the next entry.
  private mutating func closeUnfinishedValue(before text: Int) {
    guard !state.frames.isEmpty || state.collectionDepth > 0 else { return }
    let name = cursor.end(from: text) { $0.isWord || $0 == "-" || $0 == "." }
    guard cursor.has("- ", at: text) || (name > text && isYAMLColon(at: name)) else { return }
    state.frames = []
    state.collectionDepth = 0
  }

  mutating func scanYAMLToken() {
    let start = cursor.position
    let isInBlock = state.collectionDepth == 0
    switch cursor.current {
    case "#":
      state.scalar = state.scalar == .plain ? nil : state.scalar
      cursor.advance(to: cursor.end, as: .comment)
    case "-" where cursor.peek().isBlank, "?" where cursor.peek().isBlank:
      if isInBlock { state.parentColumn = start - cursor.start }
      cursor.advance(by: 1, as: .operator)
    case ":" where cursor.peek().isBlank || !isInBlock, "," where !isInBlock:
      cursor.advance(by: 1)
    case "|" where isInBlock, ">" where isInBlock:
      scanBlockScalarHeader()
    case "&", "*", "!":
      let end = cursor.end(from: start) { !$0.isSpace && (isInBlock || !Self.endsFlowScalar($0)) }
      cursor.advance(to: end, as: .type)
    case "\"", "'":
      noteQuotedKey()
      _ = scanStartOfRegion()
    default:
      if !scanCollectionBracket() { scanPlainScalar() }
    }
  }

  /// Makes a string that starts an entry the parent of what follows, if it is a key.
  private mutating func noteQuotedKey() {
    guard state.collectionDepth == 0, cursor.spans.last.map({ $0.kind == .operator }) ?? true
    else { return }
    let quote = cursor.current
    let close = cursor.end(from: cursor.position + 1) { $0 != quote }
    if isYAMLColon(at: cursor.skippingSpaces(from: close + 1)) {
      state.parentColumn = cursor.position - cursor.start
    }
  }

  /// Reads `|`, `>-`, `|2` and the like.
  private mutating func scanBlockScalarHeader() {
    let end = cursor.end(from: cursor.position + 1) { $0.isDigit || $0 == "+" || $0 == "-" }
    let statesIndentation = cursor.contains(in: cursor.position..<end) { $0.isDigit }
    state.scalar = .block(indentation: statesIndentation ? state.parentColumn + 1 : nil)
    cursor.advance(to: end, as: .operator)
  }

  /// Reads a key or a value that has no quotes.
  private mutating func scanPlainScalar() {
    let start = cursor.position
    let isInBlock = state.collectionDepth == 0
    var next = start + 1
    var end = next
    while next < cursor.end, !isYAMLColon(at: next), !cursor.has(" #", at: next),
      isInBlock || !Self.endsFlowScalar(cursor[next])
    {
      next += 1
      if !cursor[next - 1].isSpace { end = next }
    }
    let isKey = isYAMLColon(at: next)
    cursor.advance(to: end, as: isKey ? .property : kind(ofScalar: start..<end))
    guard isInBlock else { return }
    if isKey { state.parentColumn = start - cursor.start }
    state.scalar = isKey ? nil : .plain
  }

  private func kind(ofScalar scalar: Range<Int>) -> SyntaxSpan.Kind? {
    guard state.scalar == nil else { return nil }
    return isNumber(scalar) ? .number : grammar.words[cursor.hash(of: scalar)]?.kind
  }

  /// Whether `scalar` is a number such as `-1.5e3` or `0x1F`, and not a version such as `1.2.3`.
  private func isNumber(_ scalar: Range<Int>) -> Bool {
    func afterSign(_ index: Int) -> Int {
      cursor[index] == "-" || cursor[index] == "+" ? index + 1 : index
    }
    func afterDigits(_ index: Int) -> Int { cursor.end(from: index) { $0.isDigit } }

    let digits = afterSign(scalar.lowerBound)
    if cursor.has("0x", at: digits) || cursor.has("0o", at: digits) {
      return cursor.end(from: digits) { $0.isWord } == scalar.upperBound
    }
    var end = afterDigits(digits)
    if cursor[end] == "." { end = afterDigits(end + 1) }
    guard cursor.contains(in: digits..<end, where: { $0.isDigit }) else { return false }
    if cursor[end].lowercased == "e" { end = afterDigits(afterSign(end + 1)) }
    return end == scalar.upperBound
  }

  private func isYAMLColon(at index: Int) -> Bool {
    cursor[index] == ":" && cursor[index + 1].isBlank
  }

  private static func endsFlowScalar(_ byte: SourceByte) -> Bool {
    byte == "," || byte == "]" || byte == "}"
  }
}
