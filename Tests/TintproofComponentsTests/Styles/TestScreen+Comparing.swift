import TintproofTesting
import TintproofUI

extension TestScreen {
  /// The lines up to the last that has text, without the spaces at their ends.
  var trimmedLines: [String] {
    let lines = frame.lines.map { String($0.reversed().drop { $0 == " " }.reversed()) }
    return lines.reversed().drop(while: \.isEmpty).reversed()
  }

  /// Whether every cell has the same glyph, colours and roles, and the cursor the same place.
  func drawsTheSame(as other: TestScreen) -> Bool {
    let (own, theirs) = (frame, other.frame)
    let points = (0..<own.size.height).flatMap { y in
      (0..<own.size.width).map { Point(x: $0, y: y) }
    }
    return own.lines == theirs.lines && own.cursor == theirs.cursor
      && points.allSatisfy { own.style(at: $0) == theirs.style(at: $0) }
  }
}
