extension Frame {
  /// The glyph for a printable `character` that takes `width` cells, 1 or 2.
  package mutating func glyph(for character: Character, width: Int) -> Glyph {
    let scalars = character.unicodeScalars
    if scalars.count == 1, let scalar = scalars.first {
      return Glyph(scalar: scalar, isWide: width == 2)
    }
    clusters.append(character)
    return Glyph(clusterIndex: clusters.count - 1, isWide: width == 2)
  }

  /// Puts `glyph` at a place where the whole of it is inside the frame.
  package mutating func put(_ glyph: Glyph, style: UInt32, x: Int, y: Int) {
    let start = claim(x..<x + (glyph.isWide ? 2 : 1), y: y)
    cells[start] = Cell(glyph: glyph, style: style)
    if glyph.isWide { cells[start + 1] = Cell(glyph: .continuation, style: style) }
  }

  /// Fills `rect`, which is inside the frame, with a narrow glyph.
  package mutating func fill(_ rect: Rect, with cell: Cell) {
    guard !rect.isEmpty else { return }
    for y in rect.y..<rect.maxY {
      let start = claim(rect.x..<rect.maxX, y: y)
      cells.withUnsafeMutableBufferPointer {
        UnsafeMutableBufferPointer(rebasing: $0[start..<start + rect.width]).update(repeating: cell)
      }
    }
  }

  /// Puts part of a printable ASCII text at a place where all of that part is inside the frame.
  mutating func put(ascii text: inout String, range: Range<Int>, style: UInt32, at point: Point) {
    let shift = claim(point.x..<point.x + range.count, y: point.y) - range.lowerBound
    cells.withUnsafeMutableBufferPointer { cells in
      text.withUTF8 { bytes in
        for index in range {
          cells[index + shift] = Cell(glyph: Glyph(ascii: bytes[index]), style: style)
        }
      }
    }
  }

  /// Readies `columns` for writing and returns the index of the first. A wide glyph that is about
  /// to lose one half gets a space for the other.
  private mutating func claim(_ columns: Range<Int>, y: Int) -> Int {
    let start = y * size.width + columns.lowerBound
    let end = start + columns.count
    if cells[start].glyph == .continuation { cells[start - 1].glyph = .space }
    if cells[end - 1].glyph.isWide { cells[end].glyph = .space }
    return start
  }
}
