import TintproofLibc
import TintproofViews

/// A frame with a pen for each of its styles, since its style indexes mean nothing in the next.
struct PennedFrame {
  let frame: Frame
  let pens: [Pen]

  /// The rows that do not look as they do in `other`, which has the same size.
  func rows(differingFrom other: PennedFrame) -> [Int] {
    let hasSamePens = pens.elementsEqual(other.pens) { $0.id == $1.id }
    return (0..<frame.size.height).filter { y in
      hasSamePens ? !hasSameBytes(as: other, inRow: y) : !looks(like: other, inRow: y)
    }
  }

  private func hasSameBytes(as other: PennedFrame, inRow y: Int) -> Bool {
    frame.row(y).withUnsafeBytes { mine in
      other.frame.row(y).withUnsafeBytes { theirs in
        guard let first = mine.baseAddress, let second = theirs.baseAddress else { return true }
        return memcmp(first, second, mine.count) == 0
      }
    }
  }

  private func looks(like other: PennedFrame, inRow y: Int) -> Bool {
    frame.row(y).elementsEqual(other.frame.row(y)) {
      $0.glyph.bits == $1.glyph.bits && pens[Int($0.style)].id == other.pens[Int($1.style)].id
    }
  }
}
