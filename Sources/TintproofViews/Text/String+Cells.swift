import Tintproof

extension String {
  /// The columns that the text takes on one line.
  public var cellWidth: Int {
    isPrintableASCII ? utf8.count : reduce(0) { $0 + $1.printable.cellWidth }
  }

  /// The text cut to `width` columns between characters, ending in `…` if anything is lost.
  public func truncated(toWidth width: Int) -> String {
    // No character takes more cells than it has bytes.
    if utf8.count <= width { return self }
    guard width > 0 else { return "" }
    var (used, cut) = (0, startIndex)
    for index in indices {
      if used < width { cut = index }
      used += self[index].printable.cellWidth
      if used > width { return self[..<cut] + "…" }
    }
    return self
  }
}

extension Character {
  /// The scalar of a box-drawing or block character, all of which are one cell wide.
  var drawingScalar: Unicode.Scalar? {
    guard utf8.count == 3, let scalar = unicodeScalars.first else { return nil }
    return (0x2500...0x259f).contains(scalar.value) ? scalar : nil
  }

  /// The character itself, or a visible stand-in for a control character.
  var printable: Character {
    switch unicodeScalars.first?.value ?? 0 {
    case 0x09: " "
    // Unicode's Control Pictures are in the order of the C0 controls.
    case let code where code < 0x20: Character(Unicode.Scalar(0x2400 + code) ?? "?")
    case 0x7f: "␡"
    case 0x80...0x9f, 0x2028, 0x2029: "\u{fffd}"
    default: self
    }
  }
}
