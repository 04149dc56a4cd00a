import TintproofViews

extension Frame {
  /// The screen as plain text: a line for each row, without trailing spaces.
  public var text: String { String(decoding: textBytes, as: UTF8.self) }

  /// ``text`` in UTF-8.
  package var textBytes: [UInt8] {
    var output: [UInt8] = []
    for y in 0..<size.height {
      for cell in row(y).dropLast(while: { $0.glyph == .space }) { write(cell.glyph, to: &output) }
      output.append(UInt8(ascii: "\n"))
    }
    return output
  }

  /// Appends the UTF-8 of a glyph. The right half of a wide one has none.
  @inline(__always)
  func write(_ glyph: Glyph, to output: inout [UInt8]) {
    if glyph.bits >= 0x80 {
      if let character = character(of: glyph) { output += character.utf8 }
    } else if glyph != .continuation {
      output.append(UInt8(truncatingIfNeeded: glyph.bits))
    }
  }
}

extension ArraySlice<Cell> {
  func dropLast(while isUnwanted: (Cell) -> Bool) -> ArraySlice<Cell> {
    lastIndex { !isUnwanted($0) }.map { self[...$0] } ?? []
  }
}

extension TextAttributes {
  /// The attributes that show even on a space.
  package static var visibleOnBlanks: TextAttributes { [.underline, .strikethrough, .reverse] }
}
