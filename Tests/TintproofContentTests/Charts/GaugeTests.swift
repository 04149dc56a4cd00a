import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct GaugeTests {
  private func screen(_ view: some View, width: Int, options: ViewOptions = ViewOptions())
    -> TestScreen
  {
    TestScreen(view, size: Size(width: width, height: 3), options: options)
  }

  private func cpu(_ load: Double) -> Gauge {
    Gauge("CPU", value: load).threshold(above: 0.9, tone: .error)
      .threshold(above: 0.7, tone: .warning)
  }

  @Test(
    arguments: [
      (0.0, "CPU  ·······|·|     0%"), (0.01, "CPU  ■······|·|     1%"),
      (0.7, "CPU  ■■■■■■■··|  ▲ 70%"), (1, "CPU  ■■■■■■■■■■ ✗ 100%"),
      (2.5, "CPU  ■■■■■■■■■■ ✗ 250%"), (.nan, "CPU  ·······|·|      –"),
    ] as [(Double, String)])
  func thresholdsShowWithoutColor(load: Double, row: String) {
    #expect(screen(cpu(load), width: 22, options: ViewOptions(depth: .mono)).frame.lines[0] == row)
  }

  @Test func theLastThresholdPassedGivesTheTone() {
    func role(_ gauge: Gauge) -> ColorRole? {
      screen(gauge, width: 30).frame.style(at: Point(x: 5, y: 0))?.pair?.foreground
    }
    func battery(_ charge: Double) -> Gauge {
      Gauge("Bat", value: charge).threshold(below: 0.1, tone: .error)
        .threshold(below: 0.3, tone: .warning)
    }
    let expected = [Tone.primary, .warning, .error].map { Stroke.tone($0).role }
    #expect([0.5, 0.8, 0.95].map { role(cpu($0)) } == expected)
    #expect([0.5, 0.2, 0.05].map { role(battery($0)) } == expected)
  }

  @Test func aGroupLinesUp() {
    let group = GaugeGroup {
      Gauge("CPU", value: 0.5)
      Gauge("Memory", value: 512, in: 0...2048, format: .bytes)
    }
    let rows = ["CPU     ■■■■■■······      50%", "Memory  ■■■·········    512 B"]
    #expect(Array(screen(group, width: 29).frame.lines.prefix(2)) == rows)
  }

  @Test func otherTerminalsAndLanguages() {
    let ascii = screen(cpu(0.7), width: 22, options: ViewOptions(glyphSet: .ascii))
    #expect(ascii.frame.lines[0] == "CPU  #######..|  ! 70%")
    let arabic = screen(cpu(0.7), width: 22, options: ViewOptions(locale: "ar"))
    #expect(arabic.frame.lines[0] == "70% ▲  |··■■■■■■■  CPU")
  }

  @Test func isSpoken() throws {
    let values = try [0.5, 0.95, .infinity].map {
      try screen(cpu($0), width: 22).control("CPU").value
    }
    #expect(values == ["50%", "95%, at or above 90%", "No data"])
  }
}
