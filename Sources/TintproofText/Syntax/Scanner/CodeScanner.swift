/// Finds the spans of one line, in one pass over its bytes.
///
/// This file reads comments and strings, which work alike in every language. The code between them
/// is read by the extension for the grammar's family. Each `scan…` method consumes some bytes, or
/// returns `false` and consumes none.
struct CodeScanner {
  typealias Frame = ScannerState.Frame

  let grammar: Grammar
  var cursor: SyntaxCursor
  var state: ScannerState
  /// The here-documents that start after this line.
  var hereDocuments: [Frame] = []
  /// Whether a search for the end of a regular expression has failed. Searching again from each
  /// later slash would take quadratic time.
  var hasUnclosedRegularExpression: Bool = false

  init(_ line: Substring, grammar: Grammar, state: ScannerState) {
    self.grammar = grammar
    self.cursor = SyntaxCursor(line)
    self.state = state
  }

  mutating func scanLine() {
    switch grammar.family {
    case .program: startProgramLine()
    case .shell: startShellLine()
    case .toml: startTOMLLine()
    case .yaml: startYAMLLine()
    }
    while !cursor.isAtEnd {
      if let frame = state.frames.last, frame.region.kind != nil {
        scanText(of: frame)
      } else if cursor.current.isSpace {
        cursor.advance(to: cursor.skippingSpaces(from: cursor.position))
      } else if !scanEndOfInterpolation() {
        scanToken()
      }
    }
    endLine()
  }

  private mutating func scanToken() {
    switch grammar.family {
    case .program: scanProgramToken()
    case .shell: scanShellToken()
    case .toml: scanTOMLToken()
    case .yaml: scanYAMLToken()
    }
  }

  private mutating func endLine() {
    var backslashes = 0
    while cursor[cursor.end - backslashes - 1] == "\\" { backslashes += 1 }
    let endsInComment = state.frames.last?.region.kind == .comment
    let isContinued = !backslashes.isMultiple(of: 2)
    let firstEnded = state.frames.firstIndex {
      $0.region.extent == .line || ($0.region.extent == .continuedLine && !isContinued)
    }
    if let firstEnded { state.frames.removeSubrange(firstEnded...) }
    state.isContinued = isContinued && !endsInComment
    state.frames += hereDocuments.reversed()
  }

  // MARK: Opening a region

  var canNest: Bool { state.frames.count + hereDocuments.count < ScannerState.nestingLimit }

  /// Opens the comment or string that starts at the cursor.
  mutating func scanStartOfRegion() -> Bool {
    guard let (frame, end) = region(at: cursor.position) else { return false }
    cursor.advance(to: end, as: frame.region.kind)
    state.frames.append(frame)
    return true
  }

  /// The region that starts at `index`, and the end of its opening marker.
  func region(at index: Int) -> (frame: Frame, end: Int)? {
    for region in grammar.regions[Int(cursor[index].value)]
    where cursor.has(region.prefix, at: index) {
      let start = index + region.prefix.count
      let fence = region.fence == .none ? 0 : fenceLength(at: start)
      let end = start + fence + region.open.count
      guard cursor.has(region.open, at: start + fence), fence > 0 || region.fence != .required,
        region.extent != .block || cursor.skippingSpaces(from: end) == cursor.end
      else { continue }
      return (Frame(region: region, fence: fence), end)
    }
    return nil
  }

  func fenceLength(at index: Int) -> Int { cursor.end(from: index) { $0 == "#" } - index }

  /// Opens `region` inside the current one. Its opening marker is `length` bytes long.
  mutating func nest(_ region: SyntaxRegion, length: Int) -> Bool {
    guard canNest else { return false }
    cursor.advance(by: length, as: region.kind ?? .operator)
    state.frames.append(Frame(region: region))
    state.previous = .operator
    return true
  }

  // MARK: Inside a comment or a string

  /// Reads the text of the innermost region, up to and including the next thing of note.
  private mutating func scanText(of frame: Frame) {
    let region = frame.region
    // Every marker is punctuation, so words and spaces need no closer look.
    cursor.advance(
      to: cursor.end(from: cursor.position) { $0.isWord || $0.isSpace }, as: region.kind)
    if cursor.isAtEnd || scanEndOfBody() || scanStartOfInterpolation(in: frame) { return }

    if let length = escapeLength(in: frame) {
      cursor.advance(by: length, as: region.kind)
    } else if let length = closingLength(of: frame) {
      cursor.advance(by: length, as: region.kind)
      if frame.depth > 0 { changeDepth(by: -1) } else { closeText(of: region) }
    } else if region.nests, cursor.has(region.open, at: cursor.position) {
      cursor.advance(by: region.open.count, as: region.kind)
      changeDepth(by: 1)
    } else {
      cursor.advance(by: 1, as: region.kind)
    }
  }

  private func escapeLength(in frame: Frame) -> Int? {
    switch frame.region.escape {
    case .none:
      return nil
    case .doubling:
      return cursor.current == frame.region.close[0] && cursor.peek() == cursor.current ? 2 : nil
    case .backslash:
      guard cursor.current == "\\", hasFence(of: frame, at: cursor.position + 1) else { return nil }
      // A backslash does not escape a brace in an f-string.
      if frame.region.interpolation == .python, cursor.peek() == "{" { return 1 }
      return frame.fence + 2
    }
  }

  private func closingLength(of frame: Frame) -> Int? {
    if case .dollarTag(let tag) = frame.terminator {
      guard let found = dollarTag(), found.tag == tag else { return nil }
      return found.length
    }
    let close = frame.region.close
    guard !close.isEmpty, cursor.has(close, at: cursor.position),
      hasFence(of: frame, at: cursor.position + close.count)
    else { return nil }
    // TOML lets a multi-line string end with quotes of its own, as in `"""a "b""""`.
    if grammar.family == .toml, close.count > 1 {
      return cursor.end(from: cursor.position) { $0 == close[0] } - cursor.position
    }
    return close.count + frame.fence
  }

  private func hasFence(of frame: Frame, at index: Int) -> Bool {
    frame.fence == 0 || fenceLength(at: index) >= frame.fence
  }

  private mutating func closeText(of region: SyntaxRegion) {
    state.frames.removeLast()
    guard region.kind != .comment else { return }
    state.previous = .value
    guard grammar.features.contains(.quotedKeys) else { return }
    let next = cursor[cursor.skippingSpaces(from: cursor.position)]
    let isKey = grammar.family == .toml ? next == "=" || next == "." : next == ":"
    if isKey { cursor.recolorLastSpan(as: .property) }
  }

  // MARK: Code inside a string

  private mutating func scanStartOfInterpolation(in frame: Frame) -> Bool {
    switch frame.region.interpolation {
    case .none:
      return false
    case .swift:
      return cursor.current == "\\" && hasFence(of: frame, at: cursor.position + 1)
        && cursor.peek(frame.fence + 1) == "(" && nest(.code("(", ")"), length: frame.fence + 2)
    case .javaScript:
      return cursor.current == "$" && cursor.peek() == "{" && nest(.code("{", "}"), length: 2)
    case .python:
      guard cursor.current == "{" else { return false }
      guard cursor.peek() == "{" else { return nest(Self.replacementField, length: 1) }
      cursor.advance(by: 2, as: .string)
      return true
    case .shell:
      return scanShellExpansion(in: frame)
    }
  }

  private static let replacementField: SyntaxRegion = SyntaxRegion(
    kind: nil, open: "{", close: "}", interpolation: .python)

  private mutating func scanEndOfInterpolation() -> Bool {
    guard let frame = state.frames.last, frame.depth == 0, frame.openCases == 0 else {
      return false
    }
    if frame.region.interpolation == .python, cursor.current == ":" {
      return scanFormatSpecification()
    }
    guard cursor.current == frame.region.close[0] else { return false }
    cursor.advance(by: 1, as: frame.region.open.isEmpty ? nil : .operator)
    state.frames.removeLast()
    state.previous = .value
    return true
  }

  /// Reads the `:#x` of `f"{n:#x}"`, where `#` and quotes are only text.
  private mutating func scanFormatSpecification() -> Bool {
    let quote = state.frames.dropLast().last?.region.close[0]
    let end = cursor.end(from: cursor.position) { $0 != "{" && $0 != "}" && $0 != quote }
    cursor.advance(to: end, as: .string)
    if cursor.current == "{" {
      cursor.advance(by: 1, as: .operator)
      changeDepth(by: 1)
    } else if cursor.current != "}" {
      state.frames.removeLast()
    }
    return true
  }

  /// Counts a bracket or a nested comment in the innermost region.
  mutating func changeDepth(by change: Int) {
    guard let depth = state.frames.last?.depth else { return }
    state.frames[state.frames.count - 1].depth = max(0, depth + change)
  }
}
