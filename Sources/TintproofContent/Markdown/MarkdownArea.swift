import Tintproof

/// The columns that a block may use, and what it inherits from the blocks around it.
struct MarkdownArea {
  /// Blocks are not indented if that would leave them fewer columns than this.
  static let minimumWidth: Int = 10

  private(set) var x: Int = 0
  private(set) var width: Int
  private(set) var trailing: Int = 0
  var ink: Ink
  var listDepth: Int = 0

  init(width: Int, ink: Ink) {
    self.width = width
    self.ink = ink
  }

  /// The area inside margins, or `nil` if too little would be left.
  func inset(leading: Int, trailing: Int = 0) -> MarkdownArea? {
    var inner = self
    inner.x += leading
    inner.trailing += trailing
    inner.width -= leading + trailing
    return inner.width >= Self.minimumWidth ? inner : nil
  }

  /// The extent of a row that uses `columns` of the area.
  func extent(using columns: Int) -> Int { x + columns + trailing }

  /// The extent of a row that fills the area. An unbounded one is filled as far as `columns`.
  func extent(filling columns: Int) -> Int {
    extent(using: width < Self.unboundedWidth ? width : max(columns, Self.minimumWidth))
  }

  func ornament(_ kind: MarkdownRow.Ornament.Kind, offset: Int = 0) -> MarkdownRow.Ornament {
    MarkdownRow.Ornament(kind: kind, x: x + offset, trailing: trailing)
  }

  func row(_ segment: MarkdownRow.Segment) -> MarkdownRow {
    MarkdownRow(segments: [segment], extent: segment.x + segment.width + trailing)
  }

  /// A line across the area.
  var rule: MarkdownRow { MarkdownRow(ornaments: [ornament(.rule)], extent: extent(filling: 0)) }

  /// Far wider than any screen, and far narrower than `Size.unbounded` less any margins.
  private static let unboundedWidth: Int = 1 << 20
}
