import Tintproof
import TintproofViews

/// A bitmap of two dots by four to a cell, counted from the bottom leading corner.
///
/// A cell has one foreground, so it shows only the dots of the series that last drew in it.
struct BrailleGrid {
  private struct Cell {
    var dots: UInt32 = 0
    var stroke: Stroke = .border
  }

  private let size: Size
  private let isMirrored: Bool
  private var cells: [Cell]

  /// Unicode's bit for each dot, from the bottom up, in the left column and then in the right.
  private static let bits: [UInt32] = [0x40, 0x04, 0x02, 0x01, 0x80, 0x20, 0x10, 0x08]

  init(size: Size, isMirrored: Bool) {
    self.size = size
    self.isMirrored = isMirrored
    cells = Array(repeating: Cell(), count: size.width * size.height)
  }

  /// Sets a dot. One outside the grid is ignored.
  mutating func set(x: Int, y: Int, stroke: Stroke) {
    guard x >= 0, x < size.width * 2, y >= 0, y < size.height * 4 else { return }
    let index = (size.height - 1 - y / 4) * size.width + x / 2
    if cells[index].stroke != stroke { cells[index] = Cell(stroke: stroke) }
    // The canvas mirrors the order of cells, but not the dots in one.
    let side = isMirrored ? 1 - x % 2 : x % 2
    cells[index].dots |= Self.bits[side * 4 + y % 4]
  }

  @MainActor
  func draw(on canvas: Canvas) {
    for (index, cell) in cells.enumerated() where cell.dots != 0 {
      guard let scalar = Unicode.Scalar(0x2800 + cell.dots) else { continue }
      let point = Point(x: index % size.width, y: index / size.width)
      canvas.draw(mark: Character(scalar), at: point, stroke: cell.stroke)
    }
  }
}
