import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ChartTests {
  private let mono: ViewOptions = ViewOptions(depth: .mono)

  private func lines(_ chart: Chart, _ width: Int, _ height: Int, _ options: ViewOptions? = nil)
    -> [String]
  {
    chart.rendered(size: Size(width: width, height: height), options: options ?? mono).lines
  }

  @Test func barsRunFromTheMiddleOfTheZeroRow() {
    let chart = Chart { BarMark(values: [20, 7.5, .nan, 0.1, -10]) }
    #expect(
      lines(chart, 13, 7) == [
        " 20 ▄        ",
        "    █        ",
        " 10 █        ",
        "    █ █      ",
        "  0 ▀─▀───━─▄",
        "            █",
        "-10         ▀",
      ])
  }

  @Test func barsAreGroupedOrStacked() {
    let chart = Chart {
      BarMark("a", values: [1, 2])
      BarMark("b", values: [3, 1])
    }.chartYScale(domain: 0...4)
    #expect(
      lines(chart, 13, 6) == [
        "4            ",
        "    ░░       ",
        "2   ░░  ██   ",
        "  ██░░  ██░░ ",
        "0 ───────────",
        "██ a  ░░ b   ",
      ])
    #expect(
      lines(chart.stacked().chartLegendHidden(), 13, 5) == [
        "4 ░░░░░      ",
        "  ░░░░░ ░░░░░",
        "2 ░░░░░ █████",
        "  █████ █████",
        "0 ───────────",
      ])
  }

  @Test func linesWithoutColorJoinUpAndMirror() {
    let chart = Chart {
      LineMark(values: [2, 2, 4, 4])
      LineMark(values: [1, 1, .nan, 1])
    }
    let rows = lines(chart, 6, 5)
    #expect(rows == ["4   ┏╸", "   ┏┛ ", "2 ╺┛  ", "  ╶╴ ─", "0 ────"])
    let mirrored = lines(chart, 6, 5, ViewOptions(depth: .mono, locale: "ar"))
    #expect(mirrored == ["╺┓   4", " ┗┓   ", "  ┗╸ 2", "─ ╶╴  ", "──── 0"])
  }

  @Test func aConstantSeriesIsLevelAndOnePointIsADot() {
    #expect(lines(Chart { LineMark(values: [4, 4, 4]) }, 7, 5)[0] == "4 ⠒⠒⠒⠒⠒")
    #expect(lines(Chart { LineMark(values: [4]) }, 7, 5)[0] == "4   ●  ")
    let area = lines(Chart { AreaMark(values: [4, 4]) }, 5, 5)
    #expect(area == ["4 ⣶⣶⣶", "  ⣿⣿⣿", "2 ⣿⣿⣿", "  ⣿⣿⣿", "0 ⠛⠛⠛"])
  }

  @Test func anAreaIsAsLightAsTheLineThatCrossesIt() {
    let chart = Chart {
      AreaMark(values: [4, 4])
      LineMark(values: [2, 2])
    }
    let rows = lines(chart, 5, 5, ViewOptions(depth: .truecolor))
    #expect(rows == ["4 ⡒⡒⡒", "  ⡐⡐⡐", "2 ⠒⠒⠒", "  ⡐⡐⡐", "0 ⠒⠒⠒"])
  }

  /// A value is a row here. The first series ends a quarter into its last row.
  @Test(arguments: [ColorDepth.truecolor, .indexed], [1.0, -1.0])
  func seriesThatMeetShareACellAndLeaveNoGap(depth: ColorDepth, sign: Double) throws {
    let (first, second) = ([1.75 * sign], [2.25 * sign])
    let areas = Chart {
      AreaMark(values: first + first)
      AreaMark(values: second + second)
    }
    let bars = Chart {
      BarMark(values: first)
      BarMark(values: second)
    }
    for chart in [areas, bars] {
      let frame = chart.stacked()
        .rendered(size: Size(width: 9, height: 5), options: ViewOptions(depth: depth))
      let column = String(frame.lines.map { Array($0)[5] })
      #expect(column == (sign > 0 ? "▄█▂█▀" : "▄█▆█▀"))
      let styles = try (1...3).map { try #require(frame.style(at: Point(x: 5, y: $0))) }
      #expect(styles[1].background == styles[0].foreground)
      #expect(styles[1].foreground == styles[2].foreground)
      #expect(styles[1].foreground != styles[1].background)
      try frame.assertReadable()
    }
  }

  @Test func oneRowStillShowsTheShape() {
    #expect(lines(Chart { AreaMark(values: [0, 0, 0, 0, 3, 3, 3, 3]) }, 4, 1) == ["⣀⣰⣿⣿"])
  }

  @Test func aFixedRangeClampsValuesAndKeepsLabelsDistinct() {
    let chart = Chart { LineMark(values: [9e9, 9e9]) }.chartYScale(domain: 10_000...10_020)
    let rows = lines(chart, 18, 5).map { $0.split(separator: " ").joined(separator: " ") }
    #expect(rows == ["10.02k ⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒⠒", "", "10.01k", "", "10k ───────────"])
  }

  @Test func labelsAreCutOrThinnedOut() {
    func axis(_ names: [String], width: Int) -> [Substring] {
      let chart = Chart { BarMark(values: names.map { _ in 4 }) }.chartXAxis(labels: names)
      return lines(chart, width, 6)[5].split(separator: " ")
    }
    #expect(axis(["Frankfurt", "Singapore", "Lima"], width: 22) == ["Fran…", "Sing…", "Lima"])
    // Cutting these would make them all the same.
    let days = (1...6).map { "March 0\($0)" }
    #expect(axis(days, width: 37) == ["March", "01", "March", "03", "March", "05"])
  }

  @Test func timesOnTheXAxisAreRound() {
    let chart = Chart { LineMark(values: [1, 4]) }
      .chartXAxis(domain: 33_000...44_000, format: .timeOfDay)
    #expect(lines(chart, 40, 6)[5].split(separator: " ") == ["10:00", "11:00", "12:00"])
  }

  @Test func theEmptyStateIsTranslated() throws {
    let chart = Chart { LineMark(values: [.nan, .infinity]) }
    let screen = TestScreen(chart, options: ViewOptions(locale: "de"))
    #expect(screen.text.contains(" Keine Daten "))
    #expect(try screen.control("Diagramm").value == "Keine Daten")
  }

  @Test func isSpoken() throws {
    let chart = Chart("Load") {
      BarMark("Web", values: [0.2, 0.9, 0.4, .nan])
      BarMark("Jobs", values: [])
    }.stacked().chartYAxis(format: .percent)
    let value = try TestScreen(chart).control("Load").value
    #expect(value == "Web: lowest 20%, highest 90%, last 40%; Jobs: No data")
  }

  @Test(arguments: [
    (ViewOptions(depth: .mono), 5), (ViewOptions(depth: .basic), 8),
    (ViewOptions(glyphSet: .ascii), 12), (ViewOptions(), 12),
  ])
  func eachSeriesHasItsOwnGlyphWhereColorIsNotEnough(options: ViewOptions, count: Int) {
    let bars = Chart { for index in 0..<count { BarMark("s\(index)", values: [5]) } }
    let curves = Chart {
      for index in 0..<count {
        LineMark("s\(index)", values: [Double(index + 1), Double(index + 1)])
      }
    }
    for chart in [bars, curves] {
      let rows = lines(chart, 100, 30, options)
      let samples = rows[29].split(separator: " ").filter { $0.first != "s" }.compactMap(\.first)
      #expect(Set(samples).count == count)
      #expect(samples.allSatisfy(rows[..<28].joined().contains))
    }
  }

  @Test func seriesTakeTheChartRolesInOrder() {
    let chart = Chart { for _ in 1...8 { BarMark(values: [4]) } }
    let frame = chart.rendered(size: Size(width: 12, height: 5))
    let roles = (0..<12).compactMap { frame.style(at: Point(x: $0, y: 1))?.pair?.foreground }
    #expect(Array(roles[3..<11]) == (1...8).map { Stroke.chart($0).role })
  }

  @Test func aLegendThatDoesNotFitCountsTheRest() {
    let chart = Chart {
      for name in ["one", "two", "three", "four"] { BarMark(name, values: [1]) }
    }
    #expect(lines(chart, 18, 6)[5] == "██ one  ░░ two +2 ")
  }

  @Test func aWrappedLegendLinesUpIfThatTakesNoMoreRows() {
    let chart = Chart {
      for name in ["fra", "lima", "sydney", "rio"] { BarMark(name, values: [1]) }
    }
    #expect(lines(chart, 20, 8).suffix(2) == ["██ fra     ░░ lima  ", "▓▓ sydney  ▒▒ rio   "])
    #expect(lines(chart, 18, 8).suffix(2) == ["██ fra  ░░ lima   ", "▓▓ sydney  ▒▒ rio "])
  }

  @Test func aMillionPointsKeepTheirPeaks() {
    var values = [Double](repeating: 0, count: 1_000_000)
    values[123_457] = 10
    values[876_543] = -10
    let rows = lines(Chart { LineMark(values: values) }, 44, 5)
    func marked(_ row: String) -> [Int] {
      row.dropFirst(4).enumerated().filter { $1 != " " }.map(\.offset)
    }
    #expect(marked(rows[0]) == [5] && marked(rows[4]) == [34])
  }

  @Test func followsNewDataAndANewSize() {
    struct Live: View {
      @State private var values: [Double] = [1, 2, 3]

      var body: some View {
        Button("Change") { values[1] = 9 }
        Chart { AreaMark(values: values) }
      }
    }
    let screen = TestScreen(VStack { Live() })
    let fresh = VStack {
      Button("Change") {}
      Chart { AreaMark(values: [1, 9, 3]) }
    }
    screen.press(.enter)
    for size in [Size(width: 80, height: 24), Size(width: 31, height: 9)] {
      screen.resize(to: size)
      #expect(screen.frame.lines.dropFirst() == fresh.rendered(size: size).lines.dropFirst())
    }
  }

  @Test func isTwelveRowsHighInAScrollView() throws {
    let screen = TestScreen(
      ScrollView {
        Chart { LineMark(values: [1, 2]) }
        Text("Below").frame(height: 40)
      })
    #expect(try screen.control("Chart").frame.height == 12)
  }

  /// A value is a row here, and the third row is that of zero.
  @Test func barsOnBothSidesOfZeroMeetInItsRow() throws {
    func frame(down: Double) -> Frame {
      Chart {
        BarMark(values: [2])
        BarMark(values: [down])
      }
      .stacked().chartYScale(domain: -2...2)
      .rendered(size: Size(width: 9, height: 5), options: ViewOptions(depth: .truecolor))
    }
    let both = frame(down: -2)
    #expect(String(both.lines.map { Array($0)[5] }) == "▄█▄█▀")
    let styles = try (1...3).map { try #require(both.style(at: Point(x: 5, y: $0))) }
    #expect(styles[1].background == styles[0].foreground)
    #expect(styles[1].foreground == styles[2].foreground)
    try both.assertReadable()
    #expect(Array(frame(down: -0.1).lines[2])[5] == "▀")
  }
}
