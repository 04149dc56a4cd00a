import TintproofViews

/// A frame with the pen for each of its styles. Indexes of styles and clusters differ from frame to
/// frame, so two frames are compared through this.
struct PennedFrame {
  /// A frame with no rows, which stands for a part of the screen that has been erased.
  static let empty: PennedFrame = PennedFrame(Frame(size: .zero))

  let frame: Frame
  let pens: [Pen]

  init(_ frame: Frame) {
    self.frame = frame
    pens = frame.styles.map(Pen.init)
  }

  var height: Int { frame.size.height }

  func cell(x: Int, y: Int) -> Cell { frame.cells[y * frame.size.width + x] }

  /// The columns that row `y` takes without the blanks at its end. A row below the frame takes none.
  func length(ofRow y: Int) -> Int {
    guard y < height else { return 0 }
    var length = frame.size.width
    while length > 0, isBlank(cell(x: length - 1, y: y)) { length -= 1 }
    return length
  }

  /// Whether `cell` looks like one that has been erased.
  func isBlank(_ cell: Cell) -> Bool {
    cell.glyph.bits == Glyph.space.bits && pens[Int(cell.style)].drawsSpace(like: .plain)
  }

  /// Whether `cell` looks like `otherCell`, which belongs to `other`.
  func shows(_ cell: Cell, like otherCell: Cell, of other: PennedFrame) -> Bool {
    let pen = pens[Int(cell.style)]
    let otherPen = other.pens[Int(otherCell.style)]
    let bits = cell.glyph.bits
    if bits >= 0x80, let index = cell.glyph.clusterIndex,
      let otherIndex = otherCell.glyph.clusterIndex
    {
      return pen == otherPen && frame.clusters[index] == other.frame.clusters[otherIndex]
    }
    guard bits == otherCell.glyph.bits else { return false }
    return bits == Glyph.space.bits ? pen.drawsSpace(like: otherPen) : pen == otherPen
  }
}
