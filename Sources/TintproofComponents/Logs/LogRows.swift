import Tintproof
import TintproofLog
import TintproofViews

/// A line for each record. As the view gets narrower, it drops the milliseconds, the level's name,
/// and then the time.
struct LogRows: CanvasView {
  let records: [LogRecord]
  let categoryWidth: Int
  let selected: Int?
  let emptyText: String
  let select: @MainActor (Int) -> Void
  let open: @MainActor (LogRecord) -> Void

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 60, height: min(max(records.count, 3), 12))
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let rows = Rows(
      count: records.count, selected: selected, select: select, activate: { open(records[$0]) })
    let current = selected.map { records[$0].revealingPrivateValues }
    let control = Control(
      .list, label: context.environment.localized(.log),
      value: current.map { "\($0.level.rawValue) \($0.message)" } ?? emptyText)
    rows.draw(on: canvas, in: context, as: control) { index, line in
      draw(records[index].revealingPrivateValues, on: line, room: canvas.size.width, in: context)
    }
    if records.isEmpty {
      canvas[row: (canvas.size.height - 1) / 2].draw(emptyText, alignment: .center, ink: .muted)
    }
  }

  private func draw(_ record: LogRecord, on line: Canvas, room: Int, in context: ViewContext) {
    let metrics = context.environment.metrics
    var rest = line
    func column(_ width: Int, gap: Int? = nil) -> Canvas {
      defer { rest = rest.inset(by: Insets(leading: width + (gap ?? metrics.columnGap))) }
      return rest[Rect(x: 0, y: 0, width: width, height: 1)]
    }
    if room >= 48 {
      let time = record.time.localTimeOfDay.prefix(room >= 100 ? 12 : 8)
      column(time.count).draw(String(time), ink: .muted)
    }
    let level = record.level
    column(1, gap: metrics.iconGap).draw(
      mark: level.icon.glyph(in: context.environment), ink: level.ink)
    let weight: TextAttributes = level == .critical ? .bold : []
    if room >= 72 {
      column(8, gap: metrics.columnGap - 1).draw(level.rawValue, ink: level.ink, attributes: weight)
    }
    column(min(categoryWidth, room / 6)).draw(record.category, alignment: .leading, ink: .muted)
    column(min(record.message.cellWidth, rest.size.width))
      .draw(
        record.message, alignment: .leading, ink: level < .info ? .muted : .text, attributes: weight
      )
    let fields = record.metadata.map { "\($0.key)=\($0.value)" }.joined(separator: " ")
    rest.draw(fields, alignment: .leading, ink: .muted)
  }
}

extension LogLevel {
  /// Each level has its own icon, so that it can be recognised without colour.
  var icon: Icon {
    switch self {
    case .trace: Icon("trace", nerdFont: "·", unicode: "·", ascii: ".")
    case .debug: Icon("debug", nerdFont: "\u{f10c}", unicode: "○", ascii: "o")
    case .info: .dot
    case .notice: .info
    case .warning: .warning
    case .error: .error
    case .critical: Icon("critical", nerdFont: "\u{f06a}", unicode: "■", ascii: "#")
    }
  }

  var ink: Ink {
    switch self {
    case .trace, .debug, .info: .muted
    case .notice: .tone(.info)
    case .warning: .tone(.warning)
    case .error, .critical: .tone(.error)
    }
  }
}
