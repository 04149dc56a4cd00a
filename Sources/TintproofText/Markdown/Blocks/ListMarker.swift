/// The bullet or number that starts a list item.
struct ListMarker {
  static let digitLimit: Int = 9

  /// The bullet, or the `.` or `)` after the number. Items of one list have the same.
  let mark: Unicode.Scalar
  let number: Int?
  let length: Int

  init?(_ content: MarkdownScanner, interruptsParagraph: Bool) {
    var text: MarkdownScanner = content
    let digits: Int = text.skip(limit: Self.digitLimit) { $0.isDecimal }
    mark = text.next
    guard mark.isOne(of: digits == 0 ? "-+*" : ".)") else { return nil }
    number = digits == 0 ? nil : Int(text.string(content.position..<text.position))
    length = digits + 1
    text.position += 1
    guard text.skipSpacing() > 0 || text.isAtEnd else { return nil }
    if interruptsParagraph, text.isAtEnd || (number ?? 1) != 1 { return nil }
  }
}
