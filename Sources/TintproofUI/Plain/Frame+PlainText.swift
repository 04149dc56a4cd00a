import TintproofRender
import TintproofViews

extension Frame {
  /// The words on each row that has any, without lines, blocks and shapes.
  func words(skippingRows skipped: Range<Int>) -> [String] {
    textRows.enumerated().filter { !skipped.contains($0.offset) }
      .map { _, row in
        row.split { $0 == " " || ("\u{2500}"..."\u{25ff}").contains($0) }.joined(separator: " ")
      }
      .filter { !$0.isEmpty }
  }

  /// The rows without the lines and blocks that a screen reader would spell out. Indentation and
  /// blank rows stay, because they have a meaning in code.
  var plainLines: [String] {
    textRows.compactMap { row in
      let cells = row.map { ("\u{2500}"..."\u{259f}").contains($0) ? " " : $0 }
      guard let last = cells.lastIndex(where: { $0 != " " }) else { return row.isEmpty ? "" : nil }
      return String(cells[...last])
    }
  }

  private var textRows: [Substring] {
    text.split(separator: "\n", omittingEmptySubsequences: false).dropLast()
  }
}
