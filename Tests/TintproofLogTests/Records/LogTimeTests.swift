import TestSupport
import Testing
import TintproofLog

struct LogTimeTests {
  @Test(arguments: [
    "2026-03-02T09:41:07Z", "2026-03-02t09:41:07.0000009z", "2026-03-02 15:11:07+05:30",
    "2026-03-01T23:41:07-1000",
  ])
  func readsRFC3339(text: String) {
    #expect(LogTime(text) == sampleTime)
  }

  @Test(arguments: [
    "", "2026-02-29", "2026-09-31", "2026-13-01", "2026-03-02T24:00", "2026-03-02x",
  ])
  func refusesWhatIsNoTime(text: String) {
    #expect(LogTime(text) == nil)
  }

  @Test(arguments: [(2000, true), (2024, true), (2026, false), (2100, false), (2400, true)])
  func acceptsOnlyTheDaysThatEachMonthHas(year: Int, isLeap: Bool) {
    let lengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    for (month, length) in zip(1...12, lengths) {
      let prefix = "\(year)-\(month < 10 ? "0" : "")\(month)-"
      let lastDay = "\(prefix)\(length)T23:59:59.000000Z"
      #expect(LogTime(lastDay)?.description == lastDay)
      #expect(LogTime("\(prefix)\(length + 1)T00:00:00Z") == nil)
    }
  }

  @Test func aLeapSecondIsTheFirstSecondOfTheNextDay() {
    #expect(LogTime("2016-12-31T23:59:60Z")?.description == "2017-01-01T00:00:00.000000Z")
  }

  @Test func aTimeWithNoZoneIsLocal() {
    let time = LogTime("2028-02-29 09:41:07.25")
    #expect(time?.localDate == "2028-02-29" && time?.localTimeOfDay == "09:41:07.250")
  }

  @Test func everyTimeSurvivesBeingWritten() {
    var generator = SeededGenerator(seed: 2)
    let numbers = (0..<500).map { _ in Int64.random(in: 0..<(1 << 57), using: &generator) }
    for time in (numbers + [.min, .max]).map(LogTime.init(microseconds:)) {
      #expect(LogTime(time.description) == time)
    }
  }
}
