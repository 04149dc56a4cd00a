/// Reads languages that are made of names, numbers and operators.
extension CodeScanner {
  /// Reads a `#!` line or a preprocessor directive.
  mutating func startProgramLine() {
    guard state.frames.isEmpty, !state.isContinued else { return }
    if cursor.has("#!/", at: cursor.start) { return cursor.advance(to: cursor.end, as: .comment) }
    guard has(.preprocessor) else { return }
    cursor.advance(to: cursor.skippingSpaces(from: cursor.start))
    guard cursor.current == "#" else { return }
    let name = cursor.skippingSpaces(from: cursor.position + 1)
    cursor.advance(to: endOfName(from: name), as: .keyword)
    cursor.advance(to: cursor.skippingSpaces(from: cursor.position))
    if cursor.current == "<", cursor.has("include", at: name) || cursor.has("import", at: name) {
      cursor.advance(to: cursor.end(from: cursor.position) { $0 != ">" } + 1, as: .string)
    }
  }

  mutating func scanProgramToken() {
    if scanLifetime() || scanStartOfRegion() { return }
    if cursor.current.isDigit {
      scanNumber()
    } else if cursor.current.isWord {
      scanName()
    } else if !(scanSigil() || scanRegularExpression() || scanSpacedOperator()) {
      scanPunctuation()
    }
  }

  private func has(_ feature: Grammar.Features) -> Bool { grammar.features.contains(feature) }

  private func endOfName(from index: Int) -> Int {
    // A body may end with `END$$`.
    let allowsDollar = state.bodyTag == nil
    return cursor.end(from: index) { $0.isWord || $0 == "$" && allowsDollar }
  }

  // MARK: Names

  private mutating func scanName() {
    let name = cursor.position..<endOfName(from: cursor.position)
    if let word = reservedWord(name) {
      cursor.advance(to: name.upperBound, as: word.kind)
      state.previous =
        word.declares.map { .declaration($0) } ?? (word.kind == .keyword ? .operator : .value)
      if word.startsBody { state.previous = .beforeBody }
    } else {
      cursor.advance(to: name.upperBound, as: kind(ofName: name))
      state.previous = .value
    }
  }

  /// The table's entry for `name`, unless it is used as an ordinary name here.
  private func reservedWord(_ name: Range<Int>) -> Grammar.Word? {
    guard state.previous != .dot,
      let word = grammar.words[cursor.hash(of: name, ignoringCase: has(.ignoresCase))]
    else { return nil }
    guard word.kind == .keyword else { return word }
    let after = cursor[name.upperBound]
    if has(.keywordLabels), state.previous == .separator, after == ":" {
      // `default:` can follow the brace of a `switch`.
      return cursor.has("default:", at: name.lowerBound) ? word : nil
    }
    guard word.isContextual else { return word }
    let next = cursor[cursor.skippingSpaces(from: name.upperBound)]
    return after.isSpace && (next.isWord || next.isQuote || next == "{" || next == "}") ? word : nil
  }

  private func kind(ofName name: Range<Int>) -> SyntaxSpan.Kind? {
    if case .declaration(let kind) = state.previous { return kind }
    if has(.capitalizedTypes), cursor[name.lowerBound].isUppercase,
      cursor.contains(in: name, where: { $0.isLowercase })
    {
      return .type
    }
    let after = cursor[name.upperBound]
    let isMacro = has(.macros) && after == "!" && cursor[name.upperBound + 1] != "="
    return after == "(" || isMacro ? .function : nil
  }

  /// Reads what starts with `@`, `#` or `$`.
  private mutating func scanSigil() -> Bool {
    let next = cursor.position + 1
    switch cursor.current {
    case "@" where has(.attributes) && cursor.peek().isWord && !cursor.peek(-1).isWord:
      cursor.advance(to: endOfName(from: next), as: .property)
    case "#" where has(.directives) && cursor.peek().isWord:
      cursor.advance(to: endOfName(from: next), as: .keyword)
    case "#" where has(.macros) && (cursor.peek() == "[" || cursor.has("![", at: next)):
      cursor.advance(by: cursor.peek() == "[" ? 2 : 3)
      cursor.advance(to: endOfName(from: cursor.position), as: .property)
    case "#":
      // Pass the whole run, or each sign in it would be counted again as the start of a fence.
      cursor.advance(by: fenceLength(at: cursor.position))
    case "$":
      if has(.dollarQuotes), scanEndOfBody() || scanDollarQuote() { return true }
      cursor.advance(to: endOfName(from: next))
    default:
      return false
    }
    state.previous = .value
    return true
  }

  // MARK: Literals

  private mutating func scanNumber() {
    let exponent: SourceByte = cursor.has("0x", at: cursor.position) ? "p" : "e"
    // In `pair.0.1`, the numbers are members.
    let isMember = state.previous == .dot && cursor.peek(-2).isWord
    var end = cursor.end(from: cursor.position) { $0.isWord }
    while !isMember, numberContinues(at: end, exponent: exponent) {
      end = cursor.end(from: end + 1) { $0.isWord }
    }
    cursor.advance(to: end, as: isMember ? nil : .number)
    state.previous = .value
  }

  private func numberContinues(at index: Int, exponent: SourceByte) -> Bool {
    switch cursor[index] {
    case ".": cursor[index + 1].isDigit
    case "+", "-": cursor[index - 1].lowercased == exponent && cursor[index + 1].isDigit
    case "'": has(.digitSeparators) && cursor[index + 1].isWord
    default: false
    }
  }

  private mutating func scanLifetime() -> Bool {
    guard cursor.current == "'", has(.lifetimes), cursor.peek().isWord else { return false }
    let afterScalar = cursor.end(from: cursor.position + 2) { $0.isContinuation }
    guard cursor[afterScalar] != "'" else { return false }
    cursor.advance(to: endOfName(from: afterScalar), as: .type)
    state.previous = .value
    return true
  }

  private mutating func scanRegularExpression() -> Bool {
    guard cursor.current == "/", has(.regularExpressions), !hasUnclosedRegularExpression,
      state.previous == .operator || state.previous == .separator,
      // `</` closes a JSX element, and `/)` passes Swift's operator as a function.
      cursor.peek(-1) != "<", cursor.peek() != ")"
    else { return false }
    var index = cursor.position + 1
    var isInClass = false
    while index < cursor.end, isInClass || cursor[index] != "/" {
      if cursor[index] == "[" || cursor[index] == "]" { isInClass = cursor[index] == "[" }
      index += cursor[index] == "\\" ? 2 : 1
    }
    hasUnclosedRegularExpression = index >= cursor.end
    if hasUnclosedRegularExpression { return false }
    cursor.advance(to: cursor.end(from: index + 1) { $0.isLowercase }, as: .string)
    state.previous = .value
    return true
  }

  private mutating func scanDollarQuote() -> Bool {
    guard let (tag, length) = dollarTag() else { return false }
    cursor.advance(by: length, as: .string)
    if state.previous == .beforeBody, state.bodyTag == nil {
      state.bodyTag = tag
    } else {
      state.frames.append(
        Frame(region: .string("", .file, escape: .none), terminator: .dollarTag(tag)))
    }
    state.previous = .value
    return true
  }

  /// The closing quotes end a body even inside a string or a comment, as they do for the server.
  mutating func scanEndOfBody() -> Bool {
    guard let body = state.bodyTag, let (tag, length) = dollarTag(), tag == body else {
      return false
    }
    cursor.advance(by: length, as: .string)
    state.frames = []
    state.bodyTag = nil
    state.previous = .value
    return true
  }

  /// The `$tag$` at the cursor.
  func dollarTag() -> (tag: WordHash, length: Int)? {
    guard cursor.current == "$", !cursor.peek().isDigit else { return nil }
    let tag = cursor.position + 1..<cursor.end(from: cursor.position + 1) { $0.isWord }
    return cursor[tag.upperBound] == "$" ? (cursor.hash(of: tag), tag.count + 2) : nil
  }

  // MARK: Punctuation

  /// Reads an operator with space on both sides. Others stay plain, because most of them are parts
  /// of a type, as in `Set<Int>?` and `char *name`.
  private mutating func scanSpacedOperator() -> Bool {
    guard cursor.peek(-1).isBlank, !has(.quotedKeys) else { return false }
    let end = cursor.end(from: cursor.position) { $0.isOperator }
    guard end > cursor.position, cursor[end].isBlank,
      (cursor.position + 1..<end).allSatisfy({ region(at: $0) == nil })
    else { return false }
    cursor.advance(to: end, as: .operator)
    state.previous = .operator
    return true
  }

  private mutating func scanPunctuation() {
    let byte = cursor.current
    switch byte {
    case "(", "[", "{":
      changeDepth(by: 1)
      state.previous = byte == "[" ? .operator : .separator
    case ")", "]", "}":
      changeDepth(by: -1)
      state.previous = .value
    case ",":
      state.previous = .separator
    case ".":
      let isMember = cursor.peek(-1) != "." && cursor.peek().isWord
      state.previous = isMember ? .dot : .operator
    case "+" where cursor.peek() == "+", "-" where cursor.peek() == "-":
      // A slash after `count++` still divides.
      cursor.advance(by: 1)
    case "!" where state.previous == .value && !cursor.peek(-1).isBlank:
      // And so does one after `count!`.
      break
    default:
      state.previous = .operator
    }
    cursor.advance(by: 1)
  }
}
