import TestSupport
import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct GroupModifierTests {
  let letters = ForEach(["a", "b"], id: \.self) { Text($0) }

  @Test func inARowAModifierAppliesToEachView() {
    let inset = Insets(leading: 1)
    #expect(HStack(spacing: .none) { letters.padding(inset) }.lines(5) == [" a b "])
    #expect(
      HStack(spacing: .none) { letters.frame(width: 2).padding(inset) }.lines(6) == [" a  b "])
    let group = Group {
      Text("a")
      Text("b")
    }
    #expect(HStack(spacing: .none) { group.border() }.lines(6, 3)[1] == "│a││b│")
    #expect(Flow(spacing: .none) { letters.padding(inset) }.lines(5) == [" a b "])
    #expect(
      Grid(columns: [3, 3], spacing: .none) { letters.padding(inset) }.lines(6) == [" a  b "])
  }

  @Test func anEmptyForEachTakesNoCellAndDrawsNoBox() {
    let grid = Grid(columns: [2, 2], spacing: .none) {
      ForEach(0..<0) { Text("\($0)") }.padding(.leading).border()
      letters
    }
    #expect(grid.lines(4) == ["a b "])
  }

  @Test func inAColumnAModifierWrapsOneBlockThatKeepsTheSpacing() {
    let lines = VStack(spacing: .md) { letters.border() }.lines(3, 5)
    #expect(Array(lines[1...3]) == ["│a│", "│ │", "│b│"])
  }

  struct TwoLines: View {
    var body: some View {
      Text("a")
      Text("b")
    }
  }

  @Test func aBodyOfSeveralViewsIsStackedBeforeItIsFramed() {
    #expect(HStack { TwoLines().frame(width: 2) }.lines(2, 2) == ["a ", "b "])
  }

  @Test func customDrawingRunsOnceOverTheWholeRow() {
    var widths: [Int] = []
    let row = HStack(spacing: .none) {
      letters.drawing { canvas, content, _ in
        widths.append(canvas.size.width)
        content.draw(on: canvas)
      }
    }
    #expect(row.lines(3) == ["ab "])
    #expect(widths == [2])
  }

  @Test func aDividerFollowsTheColumnOfAScrollViewInsideARow() {
    let view = HStack {
      ScrollView {
        Text("ab")
        Divider()
      }
    }
    #expect(view.lines(2, 2) == ["ab", "──"])
  }

  @Test(arguments: [0, 1, 3])
  func effectsRunOnceForAGroup(count: Int) async throws {
    var runs: [String] = []
    let screen = TestScreen(
      HStack {
        ForEach(0..<count) { Text("\($0)") }
          .onAppear { runs.append("appear") }
          .onKey("k") { runs.append("key") }
          .onTimer(every: .seconds(1)) { runs.append("timer") }
          .task { runs.append("task") }
      })
    screen.press("k")
    screen.advance(by: .seconds(1))
    try await screen.wait { runs.contains("task") }
    #expect(runs == ["appear", "key", "timer", "task"])
  }

  @Test func aGroupsKeyNeedsTheFocusInsideItAndAClickWorksOnAnyOfItsViews() {
    var events: [String] = []
    let screen = TestScreen(
      HStack(spacing: .none) {
        Stop(name: "o")
        Group {
          Text("t")
          Stop(name: "i")
        }
        .onKey("k") { events.append("key") }
        .onFocusChange { events.append("focus \($0)") }
        .onEvent { event in
          if let click = event.click { events.append("click \(click.x)") }
          return event.click != nil
        }
        .identifier("group")
      })
    screen.press("k", .tab, "k")
    screen.click(at: Point(x: 2, y: 0))
    screen.click(at: Point(x: 3, y: 0))
    #expect(events == ["focus true", "key", "click 0", "click 1"])
    #expect(screen.controls.map(\.identifier) == ["o", "group"])
  }

  static let invisibleModifiers: [@MainActor (AnyView) -> AnyView] = [
    { AnyView($0.onAppear {}) }, { AnyView($0.onKey("k") {}) }, { AnyView($0.onClick {}) },
    { AnyView($0.onEvent { _ in false }) }, { AnyView($0.onChange(of: 1) { _ in }) },
    { AnyView($0.task {}) }, { AnyView($0.onTimer(every: .seconds(1)) {}) },
    { AnyView($0.onFocusChange { _ in }) }, { AnyView($0.focused(.constant(false))) },
    { AnyView($0.identifier("name")) }, { AnyView($0.id(7)) }, { AnyView($0.inert(false)) },
    { AnyView($0.disabled(false)) }, { AnyView($0.hidden(false)) }, { $0 },
  ]

  @Test(arguments: 0..<8)
  func aModifierThatDrawsNothingNeverChangesTheLayout(batch: UInt64) {
    for seed in batch * 40..<(batch + 1) * 40 {
      var choice = SeededGenerator(seed: ~seed)
      var plain = RandomTree(seed: seed)
      var modified = RandomTree(seed: seed) { view in
        Self.invisibleModifiers.randomElement(using: &choice)?(view) ?? view
      }
      let width = 10 + Int(seed % 50)
      #expect(
        modified.view(depth: 4).lines(width, 12) == plain.view(depth: 4).lines(width, 12),
        "seed \(seed)")
    }
  }
}
