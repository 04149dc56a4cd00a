import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct LayoutTests {
  @Test func fixedFractionalAndFlexibleWidthsShareARow() {
    let row = HStack(spacing: .none) {
      Block("a").frame(width: 2)
      Block("b").frame(width: .fraction(0.25))
      Block("c").frame(width: .fill)
      Block("d").frame(width: .flexible(weight: 2))
    }
    #expect(row.lines(20) == ["aabbbbbccccddddddddd"])
  }

  @Test func aMinimumIsKeptBeforeWeights() {
    #expect(Length.share(10, between: [.flexible(minimum: 8), .fill]) == [8, 2])
    #expect(Length.share(30, between: [.flexible(minimum: 8), .fill]) == [15, 15])
  }

  @Test func aSpacerTakesOnlyWhatNothingElseWants() {
    #expect(
      HStack {
        Text("a")
        Spacer()
        Text("b")
      }.lines(7) == ["a     b"])
    #expect(
      HStack(spacing: .none) {
        Spacer()
        Block("x").frame(width: .fill)
      }.lines(3) == ["xxx"])
  }

  @Test func theLongestViewGivesWayFirst() {
    let row = HStack {
      Text("Deploys to production")
      Text("ok")
    }
    #expect(row.lines(11) == ["Deploys… ok"])
  }

  @Test func stacksAlignAcrossTheirAxis() {
    #expect(
      VStack(alignment: .trailing) {
        Text("abc")
        Text("d")
      }.lines(3, 2) == ["abc", "  d"])
    #expect(
      HStack(alignment: .bottom) {
        Text("a\nb")
        Text("c")
      }.lines(3, 2) == ["a  ", "b c"])
  }

  @Test func aDividerSpansItsStackWithoutWideningIt() {
    #expect(
      VStack {
        Text("abc")
        Divider()
      }.lines(5, 2) == ["abc  ", "───  "])
    #expect(
      HStack(spacing: .none) {
        Text("a\nb")
        Divider()
      }.lines(2, 2) == ["a│", "b│"])
  }

  @Test(arguments: [(Density.compact, 2, 1), (.regular, 4, 2), (.roomy, 5, 2)])
  func paddingFollowsTheScaleAndTheDensity(density: Density, columns: Int, rows: Int) {
    let frame = Text("x").padding(.lg)
      .rendered(size: Size(width: 12, height: 6), options: ViewOptions(density: density))
    #expect(frame.character(at: Point(x: columns, y: rows)) == "x")
  }

  @Test func aGridSizesColumnsToTheirContent() {
    let grid = Grid(columns: [nil, .fill], rowSpacing: Space.none) {
      Text("a")
      Block("-")
      Text("bcd")
      Block("=")
    }
    #expect(grid.lines(8, 2) == ["a    ---", "bcd  ==="])
  }

  @Test func anAdaptiveGridAndAFlowWrap() {
    let blocks = ForEach(["a", "b", "c"] as [Character], id: \.self) { Block($0) }
    let grid = Grid(minimumColumnWidth: 3, spacing: .sm) { blocks }
    #expect(grid.lines(7, 2) == ["aaa bbb", "ccc    "])
    #expect(Flow { blocks }.lines(4, 2) == ["a b ", "c   "])
  }

  @Test func layoutsAdaptToTheWidth() {
    let choice = ViewThatFits {
      Text("Settings")
      Text("Set")
    }
    #expect(choice.lines(8) == ["Settings"])
    #expect(choice.lines(7) == ["Set    "])
    #expect(WidthReader { Text("\($0)") }.padding(.horizontal, .sm).lines(5) == [" 3   "])
  }

  @Test func laterViewsLieInFront() {
    #expect(
      ZStack {
        Text("-----")
        Text("x")
      }.lines(5) == ["--x--"])
    #expect(Text("-----").overlay(alignment: .trailing) { Text("x") }.lines(5) == ["----x"])
  }

  @Test func arabicMirrorsTheLayoutButNotTheWords() {
    let row = HStack {
      Text("ab") + Text("c").bold()
      Text("d")
    }.border()
    #expect(row.lines(9, 3, ViewOptions(locale: "ar")) == ["  ╭─────╮", "  │d abc│", "  ╰─────╯"])
  }
}
