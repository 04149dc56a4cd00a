import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct DateFieldTests {
  private let date: Box<CalendarDate?> = Box(nil)

  private func screen(locale: String = "en") throws -> TestScreen {
    let today = try #require(CalendarDate("2026-03-09"))
    let range = today.adding(months: -2)...today.adding(months: 24)
    let view = VStack {
      DateField("Due", date: date.binding, in: range)
      Button("Next") {}
    }
    return TestScreen(view.environment(\.today, today), options: ViewOptions(locale: locale))
  }

  @Test func aTypedDateIsTidiedOnLeaving() throws {
    let screen = try screen()
    screen.type("2026 4 1")
    #expect(date.value == CalendarDate("2026-04-01"))
    screen.press(.tab)
    #expect(try screen.control("Due").value == "2026-04-01")
    date.value = nil
    #expect(try screen.control("Due").value == "")
  }

  @Test(arguments: [
    ("1/4/2026", "as YYYY-MM-DD"), ("2026-14-01", "month from 1 to 12"),
    ("2027-02-29", "day from 1 to 28"), ("2026-01-08", "2026-01-09 or later"),
    ("2028-03-10", "2028-03-09 or earlier"),
  ])
  func aWrongDateIsKeptAndExplained(typed: String, message: String) throws {
    let screen = try screen()
    screen.type(typed)
    #expect(!screen.text.contains(message))
    screen.press(.tab)
    #expect(screen.text.contains(message) && screen.text.contains(typed) && date.value == nil)
  }

  @Test(arguments: [
    ([Key.right, .down], "2026-03-17"), ([.end, .pageDown], "2026-04-30"), (["]"], "2027-03-09"),
    (["[", .right], "2026-01-10"), ([.home, .left], "2026-02-28"),
    ([.pageDown, "t"], "2026-03-09"),
  ])
  func keysMoveInTheCalendar(keys: [Key], chosen: String) throws {
    let screen = try screen()
    for key in [.space] + keys + [.enter] { screen.press(key) }
    #expect(date.value?.description == chosen && screen.focused?.value == chosen)
  }

  @Test func theMouseOpensPagesAndChooses() throws {
    let screen = try screen()
    screen.click(at: Point(x: 77, y: 1))
    let month = try #require(screen.focused).frame
    screen.click(at: Point(x: month.x + 24, y: month.y))
    // April 2026 starts on a Wednesday, so its second row starts with Sunday the 5th.
    screen.click(at: Point(x: month.x + 1, y: month.y + 3))
    #expect(date.value == CalendarDate("2026-04-05"))
  }

  @Test(arguments: [
    ("en", "March 2026", "│ Su  Mo"), ("en_GB.UTF-8", "March 2026", "│ Mo  Tu"),
    ("de", "März 2026", "│ Mo  Di"), ("es", "marzo 2026", "│ lu  ma"),
    ("es-MX", "marzo 2026", "│ do  lu"), ("ar", "مارس 2026", "ح   س │"),
  ])
  func followsTheLocale(locale: String, title: String, weekStart: String) throws {
    let screen = try screen(locale: locale)
    screen.press(.alt(.down))
    #expect(screen.text.contains(title) && screen.text.contains(weekStart))
  }
}
