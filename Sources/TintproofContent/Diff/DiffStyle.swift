/// How a diff divides its columns between numbers, signs and code.
struct DiffStyle: Equatable {
  /// The columns between the two sides.
  static let dividerWidth: Int = 1
  /// The empty column at each end of a line.
  static let margin: Int = 1

  private static let minimumSideBySideWidth: Int = 80
  /// In a narrower view, the line numbers give way to the code.
  private static let minimumNumberedWidth: Int = 32

  let isSideBySide: Bool
  let wraps: Bool
  /// The width of a line number with the space after it, or zero if there are none.
  let numberWidth: Int
  private let signs: Int

  init(width: Int, digits: Int, signs: Int, prefersSideBySide: Bool, wraps: Bool) {
    isSideBySide = prefersSideBySide && width >= Self.minimumSideBySideWidth
    numberWidth = width >= Self.minimumNumberedWidth ? digits + 1 : 0
    self.signs = signs
    self.wraps = wraps
  }

  /// The column of the sign. Each half of a split row has one line number, and a whole row has two.
  func signColumn(isSplit: Bool) -> Int { Self.margin + numberWidth * (isSplit ? 1 : 2) }

  /// The column at which the code starts.
  func gutterWidth(isSplit: Bool) -> Int { signColumn(isSplit: isSplit) + signs + 1 }

  /// The width of each half of a split row.
  func sideWidth(in width: Int) -> Int { max(width - Self.dividerWidth, 0) / 2 }

  /// The width at which code wraps in a view that is `width` wide, or `.max` if it does not.
  func codeWidth(in width: Int, isSplit: Bool) -> Int {
    let room = isSplit ? sideWidth(in: width) : width
    return wraps ? max(room - gutterWidth(isSplit: isSplit) - Self.margin, 1) : .max
  }

  /// The same for the text between files.
  func textWidth(in width: Int) -> Int { wraps ? max(width - 2 * Self.margin, 1) : .max }

  /// The width of a view that shows `columns` of code without wrapping.
  func width(showing columns: Int, isSplit: Bool) -> Int {
    let side = gutterWidth(isSplit: isSplit) + columns + Self.margin
    return isSplit ? 2 * side + Self.dividerWidth : side
  }
}
