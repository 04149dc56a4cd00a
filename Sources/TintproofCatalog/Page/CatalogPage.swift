import TintproofUI

/// One page of the catalog.
@MainActor
public struct CatalogPage: @MainActor Identifiable {
  /// The page's path, such as `components/button`. What precedes the slash is its section.
  public let id: String
  /// The name in the sidebar.
  public let title: String
  /// A sentence on what the page's subject is for.
  public let summary: String
  /// The examples, each with the Swift that makes it.
  public var examples: [Example] { contents.examples }

  private let contents: Contents
  private let custom: (() -> AnyView)?

  /// Builds the examples on first use. Building every page at start-up would delay the first frame.
  private final class Contents {
    private let make: () -> [Example]
    private(set) lazy var examples: [Example] = make()

    init(_ make: @escaping () -> [Example]) {
      self.make = make
    }
  }

  /// Creates a page of examples, which flow into as many columns as fit.
  public init(
    _ id: String, title: String, summary: String, examples: @autoclosure @escaping () -> [Example]
  ) {
    self.id = id
    self.title = title
    self.summary = summary
    custom = nil
    contents = Contents(examples)
  }

  /// Creates a page that lays out all of its own content.
  public init(
    _ id: String, title: String, summary: String = "",
    @ViewBuilder content: @escaping () -> some View
  ) {
    self.id = id
    self.title = title
    self.summary = summary
    contents = Contents { [] }
    custom = { AnyView(content()) }
  }

  /// The heading that the page is listed under, or `nil` for one at the top.
  public var section: String? {
    id.firstIndex(of: "/").map { id.prefix(1).uppercased() + id[..<$0].dropFirst() }
  }

  /// The same page, with one of its examples before the others.
  func starting(with example: String) -> CatalogPage {
    CatalogPage(
      id, title: title, summary: summary,
      examples: examples.filter { $0.title == example } + examples.filter { $0.title != example })
  }

  /// The page by itself, without the catalog around it.
  public var view: some View {
    VStack(spacing: .md) {
      if !summary.isEmpty {
        VStack {
          Text(title).textStyle(.title)
          Text(summary).foreground(.muted).frame(maxWidth: 72)
        }
      }
      if let custom {
        custom()
      } else {
        PackedColumns(minimumWidth: 52) {
          ForEach(examples, id: \.title) { $0.frame(maxWidth: 76) }
        }
      }
    }
    .frame(width: .fill)
  }
}

/// A masonry layout: as many equal columns as fit, with each view added to the shortest column.
/// A grid would leave a gap beside every tall view.
private struct PackedColumns<Content: View>: CanvasView {
  let minimumWidth: Int
  @ViewBuilder let content: Content

  /// The column of each view. It is remembered, so that views do not jump to another column when
  /// one of them grows.
  private struct ColumnAssignment {
    var columnCount: Int = 0
    var columns: [Int] = []
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let cells = layout(width: limit.width, in: context).cells
    return Size(width: limit.width, height: cells.map(\.maxY).max() ?? 0)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (cells, assignment) = layout(width: canvas.size.width, in: context)
    context.state(ColumnAssignment()).value = assignment
    for (subview, cell) in zip(context.subviews(content), cells) {
      subview.draw(on: canvas[cell], alignment: .topLeading)
    }
  }

  private func layout(width: Int, in context: ViewContext) -> (
    cells: [Rect], assignment: ColumnAssignment
  ) {
    let subviews = context.subviews(content)
    let gap = context.environment.columns(.lg)
    let count = max(min((width + gap) / (minimumWidth + gap), subviews.count), 1)
    let room = Size(width: (width + gap) / count - gap, height: Size.unbounded)
    // A window too narrow for two columns is usually short too, so it gets smaller gaps.
    let rowGap = context.environment.rows(count > 1 ? .lg : .md)
    var assignment = context.state(ColumnAssignment()).value
    if assignment.columnCount != count { assignment = ColumnAssignment(columnCount: count) }
    var tops = Array(repeating: 0, count: count)
    let cells = subviews.enumerated().map { index, subview in
      if index == assignment.columns.count {
        assignment.columns.append(tops.indices.min { tops[$0] < tops[$1] } ?? 0)
      }
      let column = assignment.columns[index]
      let height = subview.size(fitting: room).height
      defer { tops[column] += height + rowGap }
      return Rect(
        x: column * (room.width + gap), y: tops[column], width: room.width, height: height)
    }
    return (cells, assignment)
  }
}
