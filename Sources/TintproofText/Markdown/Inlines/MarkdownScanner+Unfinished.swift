/// The end of a text that is still arriving.
extension MarkdownScanner {
  /// Where the text ends without the last marks, whose meaning depends on what comes next.
  var endOfSettledText: Int {
    var end: Int = start(before: bytes.count) { $0.isSpacing }
    let name: Int = start(before: end, floor: end - Self.entityNameLimit) {
      $0.isAlphaOrDecimal || $0 == "#"
    }
    if end == bytes.count, self[name - 1] == "&" {
      end = name - 1
    } else if self[end - 1] == "!", self[end - 2].isSpaceOrControl {
      end -= 1
    }
    // Emphasis that these marks would close is closed at the end anyway.
    return start(before: end) { $0.isSpacing || $0.isOne(of: "*_~\\") }
  }

  /// Whether the text ends here, or inside the `(address)` or `[label]` that starts here.
  var isAtUnfinishedTarget: Bool {
    var rest: MarkdownScanner = self
    let isComplete: Bool =
      next == "(" ? rest.takeInlineTarget() != nil : rest.takeLinkLabel() != nil
    return !isComplete && rest.isAtEnd
  }
}
