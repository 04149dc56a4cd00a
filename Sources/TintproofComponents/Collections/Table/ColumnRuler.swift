import Tintproof
import TintproofViews

/// Measures a table's cells as they are drawn, so that its flexible columns can fit them without a
/// pass over all the rows. A width only grows, or the columns would jump as the rows scroll.
@MainActor
final class ColumnRuler {
  /// The widest cell so far, by column title. An index would move when a column comes or goes.
  private(set) var widths: [NumberedID<String>: Int]
  private let keys: [NumberedID<String>]

  init(titles: [String], widths: [NumberedID<String>: Int]) {
    var counter = IDCounter<String>()
    keys = titles.map { counter.number($0) }
    self.widths = widths
  }

  /// What `column` asks of the layout. A pinned one leaves half the `room` for those that scroll.
  func request<Row>(of column: TableColumn<Row>, at index: Int, room: Int) -> ColumnLayout.Column {
    guard column.isFlexible, let widest = widths[keys[index]] else { return column.request }
    let wanted = min(widest, column.isPinned ? room / 2 : Size.unbounded)
    return ColumnLayout.Column(
      width: column.width, minimumWidth: max(column.minimumWidth, wanted),
      isPinned: column.isPinned)
  }

  /// Returns `text`, after it has been measured.
  func measuring(_ text: String, inColumn index: Int) -> String {
    widths[keys[index]] = max(widths[keys[index]] ?? 0, text.cellWidth)
    return text
  }

  /// A view that takes any room it is given, such as a progress bar, has no width to fit.
  func measure(_ view: Subview, inColumn index: Int) {
    guard !view.sizing(along: .horizontal).isGreedy else { return }
    let size = view.size(fitting: Size(width: Size.unbounded, height: 1))
    widths[keys[index]] = max(widths[keys[index]] ?? 0, size.width)
  }
}
