import Tintproof
import TintproofViews

extension MonthView {
  func keys(moving cursor: Binding<CalendarDate>, in environment: EnvironmentValues)
    -> [KeyBinding]
  {
    let (date, (back, forward)) = (cursor.wrappedValue, environment.lineArrows)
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
      // Many terminals keep Shift with the page keys for their own scrolling.
      go("[", .shift(.pageUp), to: date.adding(months: -12)),
      go("]", .shift(.pageDown), to: date.adding(months: 12)),
    ]
  }

  func handle(_ event: Event, cursor: Binding<CalendarDate>, days: [(CalendarDate, Rect)])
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
