import Tintproof
import TintproofViews

extension Canvas {
  /// Draws one line of text, and underlines the characters at the offsets in `matched`. Returns
  /// the width that it took.
  @discardableResult
  func draw(
    _ text: String, matched: [Int], ink: Ink = .text, matchInk: Ink = .tone(.primary),
    attributes: TextAttributes
  ) -> Int {
    let shown = text.truncated(toWidth: size.width, ellipsis: glyph(of: .ellipsis))
    let width = draw(shown, ink: ink, attributes: attributes)
    guard !matched.isEmpty else { return width }
    let words = self[Rect(x: 0, y: 0, width: width, height: 1)].leftToRight
    var x = 0
    for (index, character) in shown.enumerated() {
      if matched.contains(index) {
        words.draw(
          String(character), at: Point(x: x, y: 0), ink: matchInk,
          attributes: attributes.union([.bold, .underline]))
      }
      x += String(character).cellWidth
    }
    return width
  }
}
