import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ChartPropertyTests {
  private static let hostile: [Double] = [
    0, -0.0, 1, -1, 0.1, 1e15, 1e15 + 1, 1e-300, -1e-307, 1e300, .nan, .infinity, -.infinity,
    .greatestFiniteMagnitude, -.greatestFiniteMagnitude, .leastNonzeroMagnitude,
  ]
  private static let names: [String] = [
    "", "cpu", "東京の負荷", "\u{1b}[2J\n", "a long name for a series",
  ]

  @Test(arguments: 0..<3 as Range<UInt64>)
  func hostileNumbersStayInBoundsAndReadable(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    func pick<Value>(_ values: [Value]) -> Value {
      values[.random(in: values.indices, using: &random)]
    }
    func range() -> ClosedRange<Double> {
      let ends = (0..<2).map { _ in pick(Self.hostile.filter { !$0.isNaN }) }.sorted()
      return ends[0]...ends[1]
    }
    // The last format traps on a number that is not finite.
    let formats: [ChartFormat] = [
      .number, .percent, .bytes, .duration, .timeOfDay, ChartFormat { "\(Int($0 / 1e300))" },
    ]
    for _ in 0..<150 {
      let pool = (0..<3).map { _ in pick(Self.hostile) }
      var chart = Chart(pick(Self.names)) {
        for _ in 0..<pick([0, 1, 2, 3, 11]) {
          let values = (0..<pick([0, 1, 2, 5, 90])).map { _ in pick(pool) }
          switch pick([0, 1, 2]) {
          case 0: LineMark(pick(Self.names), values: values)
          case 1: AreaMark(pick(Self.names), values: values)
          default: BarMark(pick(Self.names), values: values)
          }
        }
      }.stacked(pick([true, false])).chartYAxis(format: pick(formats))
      if pick([true, false]) { chart = chart.chartYScale(domain: range()) }
      chart = pick([
        chart.chartXAxis(labels: Self.names),
        chart.chartXAxis(domain: range(), format: pick(formats)),
      ])
      let gauge = Gauge(
        pick(Self.names), value: pick(pool), in: range(), format: pick(formats + [nil])
      )
      .threshold(above: pick(pool), tone: .warning).threshold(below: pick(pool), tone: .accent)
      let options = ViewOptions(
        depth: pick([.truecolor, .truecolor, .basic, .mono]), locale: pick(["en", "ar"]),
        glyphSet: pick([.unicode, .unicode, .ascii]))
      let size = Size(width: pick([0, 3, 4, 5, 9, 23, 50]), height: pick([0, 3, 4, 5, 7, 15]))
      for view in [AnyView(chart), AnyView(gauge)] {
        let frame = view.padding(Insets(columns: 1, rows: 1)).rendered(size: size, options: options)
        let rows = frame.lines
        let margin = rows.prefix(1) + rows.suffix(1) + rows.map { "\($0.prefix(1))\($0.suffix(1))" }
        #expect(margin.joined().allSatisfy { $0 == " " })
        #expect(options.glyphSet != .ascii || rows.joined().allSatisfy(\.isASCII))
        try frame.assertReadable()
      }
    }
  }

  @Test func anUnboundedCanvasIsSurvived() {
    let view = Chart { BarMark(values: [1, 2]) }
      .frame(width: .cells(Size.unbounded), height: .cells(Size.unbounded)).fixedSize()
    #expect(TestScreen(view).controls.map(\.role) == [.chart])
  }

  /// Reads the axis back from the screen, as a person would.
  @Test func ticksAreRoundEvenlySpacedAndTrueToTheData() throws {
    var random = SeededGenerator(seed: 7)
    for _ in 0..<200 {
      let magnitude = try #require(Double("1e\(Int.random(in: -30...30, using: &random))"))
      let high = Double.random(in: 1..<10, using: &random) * magnitude
      let low =
        Bool.random(using: &random) ? 0 : -Double.random(in: 0..<10, using: &random) * magnitude
      let size = Size(width: 60, height: .random(in: 5...30, using: &random))
      let rows = Chart { LineMark(values: [low, .nan, high]) }
        .chartYAxis(format: ChartFormat { "\($0)" })
        .rendered(size: size, options: ViewOptions(depth: .mono)).lines
      let ticks = rows.enumerated().compactMap { row, line in
        line.split(separator: " ").first.flatMap { Double($0) }.map { (row: row, value: $0) }
      }
      try #require(ticks.count >= 2, "\(low)...\(high) in \(size)")
      let step = ticks[0].value - ticks[1].value
      let perRow = step / Double(ticks[1].row - ticks[0].row)
      let mantissas = [0.1, 0.2, 0.25, 0.5].flatMap { [$0 / 10, $0, $0 * 10, $0 * 100] }
      #expect(mantissas.contains { abs(step / magnitude - $0) < 1e-9 }, "\(step)")
      let zero = try #require(ticks.first { $0.value == 0 }).row
      #expect(ticks.allSatisfy { abs($0.value / perRow - Double(zero - $0.row)) < 1e-6 })
      let dots = rows.indices.filter { rows[$0].contains("●") }
      for (row, value) in zip([dots.first, dots.last], [high, low]) {
        #expect(abs(Double(zero - (try #require(row))) - value / perRow) <= 0.5)
      }
      // Rounding to whole rows can cost one at each end.
      #expect((high - low) / perRow >= Double(size.height - 3) / 2, "\(low)...\(high) in \(size)")
    }
  }

  @Test func labelsOnTheXAxisNeverCollide() {
    var random = SeededGenerator(seed: 11)
    for _ in 0..<150 {
      let count = Int.random(in: 1...60, using: &random)
      let names = (0..<count).map { "<\($0)\(String(repeating: "x", count: $0 % 4))>" }
      let values = names.map { _ in 4.0 }
      let chart = Chart {
        if Bool.random(using: &random) { BarMark(values: values) } else { LineMark(values: values) }
      }.chartXAxis(labels: names)
      let size = Size(width: .random(in: 12...90, using: &random), height: 4)
      let shown = chart.rendered(size: size).lines[3].split(separator: " ")
      let places = shown.compactMap { label in
        names.firstIndex { label.last == "…" ? $0.hasPrefix(label.dropLast()) : $0 == label }
      }
      #expect(
        !shown.isEmpty && places.count == shown.count && places == places.sorted(), "\(shown)")
    }
  }
}
