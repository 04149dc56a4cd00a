import Tintproof
import TintproofViews

/// One column of a ``Table``: its title, its width, and what it shows of each row.
@MainActor
public struct TableColumn<Row> {
  enum Content {
    case text((Row) -> String)
    case view((Row) -> AnyView)
  }

  let title: String
  let width: Length
  let alignment: HorizontalAlignment
  let content: Content
  private(set) var ink: Ink = .text
  private(set) var order: TableOrder<Row>?
  private(set) var isPinned: Bool = false

  /// Creates a column that shows a string property, and can be sorted by it.
  public init(
    _ title: String, value: KeyPath<Row, String>, width: Length = .fill,
    alignment: HorizontalAlignment = .leading
  ) {
    self.init(title, width: width, alignment: alignment, text: Self.reader(of: value))
    order = TableOrder(value)
  }

  /// Creates a column that shows a number, and can be sorted by it.
  public init(
    _ title: String, value: KeyPath<Row, some Numeric & Comparable & CustomStringConvertible>,
    width: Length = .fill, alignment: HorizontalAlignment = .trailing
  ) {
    self.init(title, width: width, alignment: alignment, text: { $0[keyPath: value].description })
    order = TableOrder(value)
  }

  /// Creates a column of text, which is the quickest kind to draw.
  public init(
    _ title: String, width: Length = .fill, alignment: HorizontalAlignment = .leading,
    text: @escaping (Row) -> String
  ) {
    self.title = title
    self.width = width
    self.alignment = alignment
    content = .text(text)
  }

  /// Creates a column of views one line high, such as badges.
  public init(
    _ title: String, width: Length = .fill, alignment: HorizontalAlignment = .leading,
    @ViewBuilder content: @escaping (Row) -> some View
  ) {
    self.title = title
    self.width = width
    self.alignment = alignment
    self.content = .view { AnyView(content($0)) }
  }

  /// Lets the table be sorted by this column, which compares the property at `path`.
  public func sortable(by path: KeyPath<Row, some Comparable>) -> TableColumn {
    var copy = self
    copy.order = TableOrder(path)
    return copy
  }

  /// Sets the ink of the column's text.
  public func foreground(_ ink: Ink) -> TableColumn {
    var copy = self
    copy.ink = ink
    return copy
  }

  /// Keeps the column in view while the others scroll sideways. Use it for the column that names
  /// each row of a wide table.
  ///
  /// If the pinned columns leave no room for the others, the last of them scroll too.
  public func pinned(_ isOn: Bool = true) -> TableColumn {
    var copy = self
    copy.isPinned = isOn
    return copy
  }

  /// The minimum width. A column that is not fixed is wide enough for its title and sort arrow, and
  /// for a short word.
  var minimumWidth: Int {
    isFlexible ? max(width.minimum, title.cellWidth + 2, 8) : width.minimum
  }

  var isFlexible: Bool { width != .cells(width.minimum) }

  var request: ColumnLayout.Column {
    ColumnLayout.Column(width: width, minimumWidth: minimumWidth, isPinned: isPinned)
  }

  /// Reads a stored property straight from its offset. Applying the key path instead adds 7% to the
  /// instructions of a frame that is mostly a table. `ColumnKeyPathTests` covers each kind of path.
  private nonisolated static func reader(of path: KeyPath<Row, String>) -> (Row) -> String {
    guard let offset = MemoryLayout<Row>.offset(of: path) else { return { $0[keyPath: path] } }
    return { row in
      withUnsafePointer(to: row) {
        UnsafeRawPointer($0).load(fromByteOffset: offset, as: String.self)
      }
    }
  }

  /// The text of the row's cell, or `nil` if the column holds views.
  func text(for row: Row) -> String? {
    if case .text(let text) = content { text(row) } else { nil }
  }
}
