/// The parts of links. After a failure, the position is where the text stopped matching.
extension MarkdownScanner {
  /// The most characters in a link label, from the specification.
  static let labelLimit: Int = 999
  /// Keeps a run of unclosed links from being scanned to its end once for each.
  private static let parenthesisLimit: Int = 32

  /// Takes `[label]`, and returns the range inside the brackets, which is not blank.
  mutating func takeLinkLabel() -> Range<Int>? {
    guard take("[") else { return nil }
    let start: Int = position
    while !isAtEnd, next != "[", next != "]" { position += isAtEscape ? 2 : 1 }
    let label: Range<Int> = start..<position
    return take("]") && !trimmed(label).isEmpty ? label : nil
  }

  /// The form in which labels are compared: without case, and with single spaces.
  func normalizedLabel(_ range: Range<Int>) -> String? {
    guard bytes[range].count(where: { !UTF8.isContinuation($0) }) <= Self.labelLimit else {
      return nil
    }
    var label: [UInt8] = []
    for index in trimmed(range) {
      if !self[index].isSpacing {
        label.append(bytes[index])
      } else if !self[index - 1].isSpacing {
        label.append(UInt8(ascii: " "))
      }
    }
    guard !label.isEmpty else { return nil }
    // Changing the case twice folds it: "ẞ" and "ß" both become "SS".
    return String(decoding: label, as: UTF8.self).lowercased().uppercased()
  }

  /// Takes `(/address "title")`.
  mutating func takeInlineTarget() -> LinkTarget? {
    guard take("(") else { return nil }
    skipSpacing()
    guard let destination = takeDestination() else { return nil }
    var title: Range<Int> = 0..<0
    if skipSpacing() > 0, next != ")" {
      guard let found = takeTitle() else { return nil }
      title = found
      skipSpacing()
    }
    return take(")")
      ? LinkTarget(destination: unescaped(destination), title: unescaped(title)) : nil
  }

  /// Takes a definition and the line ending after it.
  mutating func takeLinkDefinition() -> LinkDefinition? {
    guard let range = takeLinkLabel(), take(":"), let label = normalizedLabel(range) else {
      return nil
    }
    skipSpacing()
    let start: Int = position
    guard let destination = takeDestination(), position > start else { return nil }
    let title: Range<Int>? = attempt { text in
      guard text.skipSpacing() > 0, let title = text.takeTitle() else { return nil }
      return text.takeLineEnding() ? title : nil
    }
    guard title != nil || takeLineEnding() else { return nil }
    let target = LinkTarget(destination: unescaped(destination), title: unescaped(title ?? 0..<0))
    return LinkDefinition(label: label, target: target)
  }

  private mutating func takeDestination() -> Range<Int>? {
    if take("<") { return take(until: ">") { $0 == "<" || $0 == "\n" } }
    let start: Int = position
    var depth: Int = 0
    while !next.isSpaceOrControl, next != ")" || depth > 0 {
      if next == "(" { depth += 1 }
      if next == ")" { depth -= 1 }
      guard depth <= Self.parenthesisLimit else { return nil }
      position += isAtEscape ? 2 : 1
    }
    return depth == 0 ? start..<position : nil
  }

  private mutating func takeTitle() -> Range<Int>? {
    let opening: Unicode.Scalar = next
    guard take("\"") || take("'") || take("(") else { return nil }
    return take(until: opening == "(" ? ")" : opening) { $0 == opening }
  }

  private mutating func take(
    until closing: Unicode.Scalar, rejecting isInvalid: (Unicode.Scalar) -> Bool
  ) -> Range<Int>? {
    let start: Int = position
    while !isAtEnd, next != closing, !isInvalid(next) { position += isAtEscape ? 2 : 1 }
    return take(closing) ? start..<position - 1 : nil
  }

  private mutating func takeLineEnding() -> Bool {
    skip { $0.isSpaceOrTab }
    return isAtEnd || take("\n")
  }
}
