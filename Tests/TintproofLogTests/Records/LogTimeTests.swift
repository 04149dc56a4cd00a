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
