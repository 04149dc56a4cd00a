import TestSupport
import Testing
import TintproofLibc
import TintproofUI

struct CalendarDateTests {
  @Test(arguments: ["2026-03-09", " 2026-3-9 ", "2026/03/09", "2026.3.9", "20260309", "٢٠٢٦-٠٣-٠٩"])
  func readsADateAsPeopleTypeIt(text: String) {
    #expect(CalendarDate(text)?.description == "2026-03-09")
  }

  @Test(arguments: [
    "", "03/09/2026", "26-03-09", "2026-13-01", "1900-02-29", "0000-01-01", "2026-03-0x",
  ])
  func refusesWhatIsAmbiguousOrNoDay(text: String) {
    #expect(CalendarDate(text) == nil)
  }

  @Test(arguments: [
    ("2026-01-31", 1, "2026-02-28"), ("2000-03-31", -1, "2000-02-29"),
    ("2026-12-15", 1, "2027-01-15"), ("2026-03-09", Int.max, "9999-12-09"),
    ("2026-03-09", Int.min, "0001-01-09"),
  ])
  func addsMonths(start: String, months: Int, end: String) {
    #expect(CalendarDate(start)?.adding(months: months).description == end)
  }

  @Test func daysAndWeekdaysAgreeWithTheCLibrary() throws {
    let epoch = try #require(CalendarDate("1970-01-01"))
    var generator = SeededGenerator(seed: 7)
    for _ in 0..<500 {
      let days = Int.random(in: -700_000...2_900_000, using: &generator)
      var seconds = time_t(days * 86_400)
      var parts = tm()
      gmtime_r(&seconds, &parts)
      let date = epoch.adding(days: days)
      let expected = [parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, parts.tm_wday]
      #expect([date.year, date.month, date.day, date.weekday % 7] == expected.map(Int.init))
    }
    #expect([epoch.adding(days: .min), epoch.adding(days: .max)] == [.earliest, .latest])
  }

  @Test func theCalendarIsGregorianBefore1582Too() {
    #expect(CalendarDate("1500-02-29") == nil && CalendarDate("0400-02-29") != nil)
    #expect(CalendarDate("1582-10-04")?.adding(days: 1).description == "1582-10-05")
    // 9,999 years of 365 days, and 2,424 leap days.
    #expect(CalendarDate.earliest.adding(days: 3_652_057).description == "9999-12-30")
    #expect(CalendarDate.earliest.weekday == 1)
  }
}
