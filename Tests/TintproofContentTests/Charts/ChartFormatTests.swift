import Testing
import TintproofUI

struct ChartFormatTests {
  @Test(
    arguments: [
      (0.0, "0"), (-0.0, "0"), (0.1 + 0.2, "0.3"), (940, "940"), (999.9, "1k"), (-1520, "-1.52k"),
      (12e6, "12M"), (3e12, "3T"), (2.5e20, "2.5e20"), (9.999e20, "1e21"), (-4e-9, "-4e-9"),
      (.greatestFiniteMagnitude, "1.8e308"), (.leastNonzeroMagnitude, "4.94e-324"), (.nan, "–"),
    ] as [(Double, String)])
  func numbers(value: Double, text: String) {
    #expect(ChartFormat.number.string(for: value) == text)
  }

  @Test func units() {
    #expect([0.07, 1, -0.125].map(ChartFormat.percent.string) == ["7%", "100%", "-12.5%"])
    #expect(
      [1023, 1024, 1_572_864].map(ChartFormat.bytes.string) == ["1023 B", "1 KiB", "1.5 MiB"])
    #expect(ChartFormat.bytes.suffix("/s").string(for: 2048) == "2 KiB/s")
  }

  @Test func times() {
    let durations = [0, 0.00002, 0.25, 59.99, -90, 7200, 129_600].map(ChartFormat.duration.string)
    #expect(durations == ["0s", "20us", "250ms", "1m", "-1m30s", "2h", "1d12h"])
    let times = [34_200, 34_215, 86_400, -60].map(ChartFormat.timeOfDay.string)
    #expect(times == ["09:30", "09:30:15", "00:00", "23:59"])
  }
}
