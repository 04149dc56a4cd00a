import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct DefaultFocusTests {
  /// Four controls, of which the second is the default.
  struct Panel: View {
    var priority: DefaultFocusEvaluationPriority = .automatic
    var isDisabled = false
    @State private var showsLast = true
    @FocusState private var isFocused: Bool

    var body: some View {
      Group {
        Stop(name: "a")
        Stop(name: "b").focused($isFocused).disabled(isDisabled)
        Stop(name: "c")
        if showsLast { Stop(name: "d") { showsLast = false } }
      }
      .defaultFocus($isFocused, true, priority: priority)
    }
  }

  /// A control that shows the panel, and that stays, goes or is covered when it does.
  struct Opener: View {
    nonisolated enum Way: CaseIterable { case beside, instead, covering }

    let way: Way
    @State private var isOpen = false

    var body: some View {
      if way != .instead || !isOpen {
        Stop(name: "open") { isOpen = true }.covered(way == .covering && isOpen)
      }
      if isOpen { if way == .covering { VStack { Panel() }.covered(false) } else { Panel() } }
    }
  }

  func column(_ priority: DefaultFocusEvaluationPriority) -> TestScreen {
    TestScreen(
      VStack {
        Stop(name: "x")
        Panel(priority: priority)
      })
  }

  func labels(after keys: [Key], on screen: TestScreen) -> String {
    keys.map { key in
      screen.press(key)
      return screen.focused?.label ?? "?"
    }.joined()
  }

  @Test func theFocusStartsAtTheDefaultAndTabKeepsItsOrder() {
    let screen = column(.automatic)
    #expect(screen.words == ["x", "a", "b*", "c", "d"])
    #expect(labels(after: Array(repeating: .tab, count: 5), on: screen) == "cdxab")
  }

  @Test func keysEnterAtAUserInitiatedDefaultButAClickDoesNot() {
    let screen = column(.userInitiated)
    #expect(labels(after: [.up, .up, .down, .up, .up, .shift(.tab)], on: screen) == "axbaxb")
    #expect(labels(after: [.tab, .tab, .tab, .tab], on: screen) == "cdxb")
    screen.click(at: .zero)
    screen.click(at: Point(x: 0, y: 3))
    #expect(screen.focused?.label == "c")
  }

  @Test func aSidewaysArrowEntersAtTheDefault() {
    let screen = TestScreen(
      HStack {
        Stop(name: "x")
        Panel(priority: .userInitiated)
      })
    #expect(labels(after: [.left, .left, .right], on: screen) == "axb")
  }

  @Test(arguments: Opener.Way.allCases)
  func aViewThatAppearsGetsTheFocusOnlyIfNoControlKeepsIt(way: Opener.Way) {
    #expect(
      labels(after: [.enter], on: TestScreen(Opener(way: way))) == (way == .beside ? "open" : "b"))
  }

  @Test func aControlThatGoesLaterGivesWayToItsNeighbour() {
    #expect(labels(after: [.tab, .tab, .enter], on: column(.automatic)) == "cdc")
  }

  @Test func aDisabledDefaultIsIgnored() {
    #expect(TestScreen(Panel(isDisabled: true)).focused?.label == "a")
  }

  @Test func aScrollViewShowsTheDefault() {
    let view = ScrollView {
      ForEach(0..<20) { Text("\($0)") }
      Panel()
    }
    #expect(TestScreen(view, size: Size(width: 10, height: 4)).words.contains("b*"))
  }
}
