import Tintproof
import TintproofViews

/// The calendar of a ``DateField``: a title between paging arrows, the weekdays, and six weeks.
struct MonthView: CanvasView {
  let label: String
  let selected: CalendarDate?
  let range: ClosedRange<CalendarDate>
  let choose: @MainActor (CalendarDate) -> Void

  private static let dayWidth: Int = 4
  private static let width: Int = 7 * dayWidth
  private static let headerRows: Int = 2
  /// Each arrow takes clicks on the cell after its own too.
  static let arrows: [(mark: Character, x: Int, months: Int)] = [
    ("«", 1, -12), ("‹", 3, -1), ("›", width - 4, 1), ("»", width - 2, 12),
  ]

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: Self.width, height: Self.headerRows + 6)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (environment, today) = (context.environment, context.environment.today)
    let stored = context.state(selected ?? today)
    let cursor = Binding(get: { stored.value.clamped(to: range) }, set: { stored.value = $0 })
    let days = days(around: cursor.wrappedValue, firstWeekday: environment.firstWeekday)
    let control = Control(.calendar, label: label, value: cursor.wrappedValue.description)
    canvas.addControl(control, keys: keys(moving: cursor, in: environment)) {
      handle($0, cursor: cursor, days: days)
    }
    drawHeader(for: cursor.wrappedValue, on: canvas, in: environment)
    for (date, place) in days {
      draw(date, on: canvas[place], isCursor: date == cursor.wrappedValue, isToday: date == today)
    }
  }

  private func days(around date: CalendarDate, firstWeekday: Int) -> [(CalendarDate, Rect)] {
    let days = (1...31).compactMap { CalendarDate(year: date.year, month: date.month, day: $0) }
    return zip(days, ((days[0].weekday - firstWeekday + 7) % 7)...).map { day, slot in
      let origin = Point(x: slot % 7 * Self.dayWidth, y: Self.headerRows + slot / 7)
      return (day, Rect(origin: origin, size: Size(width: Self.dayWidth, height: 1)))
    }
  }

  private func drawHeader(
    for date: CalendarDate, on canvas: Canvas, in environment: EnvironmentValues
  ) {
    let title = "\(environment.localized(Phrase.monthNames[date.month - 1])) \(date.year)"
    canvas[Rect(x: 5, y: 0, width: Self.width - 10, height: 1)]
      .draw(title, alignment: .center, attributes: .bold)
    for arrow in Self.arrows
    where date.adding(months: arrow.months).clamped(to: range).isInOtherMonth(than: date) {
      canvas.draw(mark: arrow.mark, at: Point(x: arrow.x, y: 0), ink: .muted)
    }
    for column in 0..<7 {
      let name = Phrase.weekdayNames[(environment.firstWeekday - 1 + column) % 7]
      canvas[Rect(x: column * Self.dayWidth + 1, y: 1, width: 2, height: 1)].leftToRight
        .draw(environment.localized(name), alignment: .trailing, ink: .muted)
    }
  }

  private func draw(_ date: CalendarDate, on canvas: Canvas, isCursor: Bool, isToday: Bool) {
    let cell = isCursor ? canvas.painted(.selection) : canvas
    var attributes: TextAttributes = isToday ? .underline : []
    if isCursor || date == selected { attributes.insert(.bold) }
    if !range.contains(date) { attributes.insert(.strikethrough) }
    cell.inset(by: Insets(columns: 1, rows: 0)).leftToRight.draw(
      String(date.day), alignment: .trailing, ink: range.contains(date) ? .text : .disabled,
      attributes: attributes)
    guard isCursor || date == selected else { return }
    let stroke: Stroke = isCursor ? .focus : .tone(.primary)
    cell.draw(mark: isCursor ? "▸" : "[", stroke: stroke)
    cell.draw(mark: isCursor ? "◂" : "]", at: cell.lastColumn.origin, stroke: stroke)
    if isCursor { cell.placeCursor(at: Point(x: 2, y: 0), isVisible: false) }
  }
}

extension CalendarDate {
  fileprivate func isInOtherMonth(than other: CalendarDate) -> Bool {
    (year, month) != (other.year, other.month)
  }
}

extension Control.Role {
  /// The days of a month, of which one can be chosen.
  public static let calendar: Control.Role = Control.Role("calendar")
}
