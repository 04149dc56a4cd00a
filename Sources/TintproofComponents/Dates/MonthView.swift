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
  /// A click on the cell after an arrow counts as a click on the arrow.
  private static let arrows: [(mark: Mark, x: Int, months: Int)] = [
    (.previousYear, 1, -12), (.previous, 3, -1), (.next, width - 4, 1), (.nextYear, width - 2, 12),
  ]

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: Self.width, height: Self.headerRows + 6)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let today = context.environment.today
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
    cell.draw(mark: isCursor ? Mark.focusLeading : .bracketLeading, stroke: stroke)
    cell.draw(
      mark: isCursor ? Mark.focusTrailing : .bracketTrailing, at: cell.lastColumn.origin,
      stroke: stroke)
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

// MARK: Input

extension MonthView {
  private func keys(moving cursor: Binding<CalendarDate>, in environment: EnvironmentValues)
    -> [KeyBinding]
  {
    let date = cursor.wrappedValue
    let (back, forward) = environment.lineArrows
    func go(_ keys: Key..., to target: CalendarDate, label: String? = nil) -> KeyBinding {
      KeyBinding(keys, label) { cursor.wrappedValue = target }
    }
    let length = CalendarDate.length(ofMonth: date.month, in: date.year)
    return [
      KeyBinding([.enter], environment.localized(.choose)) { choose(date) },
      KeyBinding([.space]) { choose(date) },
      KeyBinding([.pageUp, .pageDown], environment.localized(.month)),
      KeyBinding(["[", "]"], environment.localized(.year)),
      go("t", to: environment.today, label: environment.localized(.today)),
      go(back, to: date.adding(days: -1)), go(forward, to: date.adding(days: 1)),
      go(.up, to: date.adding(days: -7)), go(.down, to: date.adding(days: 7)),
      go(.home, to: date.adding(days: 1 - date.day)),
      go(.end, to: date.adding(days: length - date.day)),
      go(.pageUp, to: date.adding(months: -1)), go(.pageDown, to: date.adding(months: 1)),
      // The brackets are needed because many terminals use Shift with the page keys for scrollback.
      go("[", .shift(.pageUp), to: date.adding(months: -12)),
      go("]", .shift(.pageDown), to: date.adding(months: 12)),
    ]
  }

  private func handle(_ event: Event, cursor: Binding<CalendarDate>, days: [(CalendarDate, Rect)])
    -> Bool
  {
    guard case .mouse(let mouse) = event else { return false }
    let months: Int?
    switch mouse.action {
    case .scrollUp: months = -1
    case .scrollDown: months = 1
    case .press:
      let point = mouse.position
      months = Self.arrows.first { point.y == 0 && (0...1).contains(point.x - $0.x) }?.months
      if let (day, _) = days.first(where: { $1.contains(point) }), range.contains(day) {
        choose(day)
      }
    default: return false
    }
    if let months { cursor.wrappedValue = cursor.wrappedValue.adding(months: months) }
    return true
  }
}
