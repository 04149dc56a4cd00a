import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct SparklineTests {
  @Test(
    arguments: [
      ([0, 1, 6, 7], "▁▂▇█"), ([0, 7], "▁▁██"), ([0, 0, 7, 0, 0, 1, 0, 0], "▁█▂▁"),
      ([0, .nan, .infinity, 7], "▁  █"), ([3], "▄▄▄▄"), ([0], "▁▁▁▁"), ([], "····"),
      ([-.greatestFiniteMagnitude, .greatestFiniteMagnitude], "▁▁██"),
    ] as [([Double], String)])
  func barsFollowTheValues(values: [Double], bars: String) {
    #expect(TestScreen(Sparkline(values), size: Size(width: 4, height: 1)).text.hasPrefix(bars))
  }

  @Test func tallBarsStackAndStayInTheirRange() {
    let chart = Sparkline([-5, 9, 99], in: 0...15, height: 2)
    #expect(TestScreen(chart, size: Size(width: 3, height: 2)).text.hasPrefix(" ▂█\n▁██"))
  }
}
