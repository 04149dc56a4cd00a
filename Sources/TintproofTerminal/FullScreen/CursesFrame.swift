import TintproofLibc
import TintproofViews

/// A frame with the ncurses form of each of its styles. Style indexes differ from frame to frame,
/// so two frames are compared through these.
struct CursesFrame {
  let frame: Frame
  let styles: [CursesStyle]

  /// The rows that do not look as they do in `other`, which has the same size.
  func rows(differingFrom other: CursesFrame) -> [Int] {
    let hasSameStyles = styles.elementsEqual(other.styles) { $0.id == $1.id }
    return (0..<frame.size.height).filter { y in
      hasSameStyles ? !hasSameBytes(as: other, inRow: y) : !looks(like: other, inRow: y)
    }
  }

  private func hasSameBytes(as other: CursesFrame, inRow y: Int) -> Bool {
    frame.row(y).withUnsafeBytes { ownBytes in
      other.frame.row(y).withUnsafeBytes { otherBytes in
        guard let first = ownBytes.baseAddress, let second = otherBytes.baseAddress else {
          return true
        }
        return memcmp(first, second, ownBytes.count) == 0
      }
    }
  }

  private func looks(like other: CursesFrame, inRow y: Int) -> Bool {
    frame.row(y).elementsEqual(other.frame.row(y)) {
      $0.glyph.bits == $1.glyph.bits && styles[Int($0.style)].id == other.styles[Int($1.style)].id
    }
  }
}
