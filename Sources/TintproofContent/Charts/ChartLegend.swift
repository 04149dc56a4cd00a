import Tintproof
import TintproofViews

/// The sample and the name of each series that has a name, wrapped into rows.
struct ChartLegend {
  private struct Entry {
    let name: String
    let style: SeriesStyle
    var origin: Point

    var width: Int { style.sample.count + 1 + name.cellWidth }
    var end: Int { origin.x + width }
  }

  private var entries: [Entry] = []
  /// The number of series that there is no room for.
  private var omitted: Int = 0

  @MainActor
  init(
    _ series: [ChartContent], styles: [SeriesStyle], fitting limit: Size,
    in environment: EnvironmentValues
  ) {
    let ellipsis = Mark.ellipsis.glyph(in: environment)
    let named = zip(series, styles).filter { !$0.0.name.isEmpty }
    var origin = Point.zero
    for (content, style) in named {
      let indent = style.sample.count + 1
      let name = content.name.truncated(toWidth: limit.width - indent, ellipsis: ellipsis)
      if origin.x > 0, origin.x + indent + name.cellWidth > limit.width {
        origin = Point(x: 0, y: origin.y + 1)
      }
      guard origin.y < limit.height else { break }
      let entry = Entry(name: name, style: style, origin: origin)
      entries.append(entry)
      origin.x = entry.end + environment.metrics.columnGap
    }
    omitted = named.count - entries.count
    while omitted > 0, let last = entries.last, last.origin.x > 0,
      last.end + " +\(omitted)".cellWidth > limit.width
    {
      entries.removeLast()
      omitted += 1
    }
    if omitted == 0 { alignColumns(in: limit.width, gap: environment.metrics.columnGap) }
  }

  /// Puts the entries of a wrapped legend in equal columns, unless that would take another row.
  private mutating func alignColumns(in width: Int, gap: Int) {
    let rows = size.height
    guard rows > 1, let widest = entries.map(\.width).max() else { return }
    let columns = (entries.count + rows - 1) / rows
    guard columns * (widest + gap) - gap <= width else { return }
    for index in entries.indices {
      entries[index].origin = Point(x: index % columns * (widest + gap), y: index / columns)
    }
  }

  var size: Size {
    Size(width: entries.map(\.end).max() ?? 0, height: entries.last.map { $0.origin.y + 1 } ?? 0)
  }

  /// Whether all of it is on one row of at most `width` columns.
  func fitsOneRow(of width: Int) -> Bool { omitted == 0 && size.height <= 1 && size.width <= width }

  @MainActor
  func draw(on canvas: Canvas) {
    for entry in entries {
      let row = canvas[row: entry.origin.y].inset(by: Insets(leading: entry.origin.x))
      for (x, glyph) in entry.style.sample.enumerated() {
        row.draw(mark: glyph, at: Point(x: x, y: 0), stroke: entry.style.stroke)
      }
      row.draw(entry.name, at: Point(x: entry.style.sample.count + 1, y: 0), ink: .muted)
    }
    guard omitted > 0, let last = entries.last else { return }
    canvas.draw("+\(omitted)", at: Point(x: last.end + 1, y: last.origin.y), ink: .muted)
  }
}
