import Tintproof
import TintproofUnicode

extension String {
  /// The columns that the text takes on one line.
  public var cellWidth: Int {
    isPrintableASCII ? utf8.count : reduce(0) { $0 + $1.printable.cellWidth }
  }

  /// The text cut to `width` columns between characters, ending in `…` if anything is lost.
  public func truncated(toWidth width: Int) -> String { truncated(toWidth: width, ellipsis: "…") }

  /// The text cut to `width` columns, ending in the one-cell `ellipsis` if anything is lost.
  public func truncated(toWidth width: Int, ellipsis: @autoclosure () -> Character) -> String {
    // No character takes more cells than it has bytes.
    if utf8.count <= width { return self }
    guard width > 0 else { return "" }
    var used = 0
    var cut = startIndex
    for index in indices {
      if used < width { cut = index }
      used += self[index].printable.cellWidth
      if used > width { return self[..<cut] + String(ellipsis()) }
    }
    return self
  }
}

extension Character {
  /// The cells that this character takes in a terminal: 1 or 2, or 0 for a control character or a
  /// mark with nothing to attach to.
  public var cellWidth: Int { measuredWidth }
}
