import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct MouseTests {
  @Test func anEventHandlerGetsOnlyTheMainButtonAndTheVerticalWheel() {
    var seen: [Mouse.Action] = []
    let screen = TestScreen(
      Block("#").onEvent {
        if case .mouse(let mouse) = $0 { seen.append(mouse.action) }
        return true
      })
    screen.rightClick(at: .zero)
    screen.hover(at: .zero)
    screen.scroll(right: 1, down: 1, at: .zero)
    screen.doubleClick(at: .zero)
    #expect(seen == [.scrollDown, .press, .release, .press, .release])
    #expect(Event.mouse(Mouse(.rightClick, at: .zero)).click == nil)
    #expect(!screen.tracksPointer)
  }

  @Test func aRightClickMovesTheFocusOnlyWhereAViewTakesIt() throws {
    var count = 0
    let screen = TestScreen(
      VStack {
        Stop(name: "a")
        Stop(name: "b")
        Stop(name: "c").onRightClick { count += 1 }
      })
    try screen.rightClick("b")
    #expect(screen.words == ["a*", "b", "c"] && count == 0)
    try screen.rightClick("c")
    #expect(screen.words == ["a", "b", "c*"] && count == 1)
  }

  @Test func aDeclinedActionGoesOutwardsInEachViewsCoordinates() {
    var seen: [Point] = []
    let screen = TestScreen(
      Text("abc").onMouse(.scrollLeft) {
        seen.append($0.position)
        return false
      }
      .padding(Insets(columns: 2, rows: 1))
      .onMouse(.scrollLeft) {
        seen.append($0.position)
        return true
      })
    screen.scroll(right: 1, at: Point(x: 3, y: 1))
    screen.scroll(right: -1, at: Point(x: 3, y: 1))
    #expect(seen == [Point(x: 1, y: 0), Point(x: 3, y: 1)])
  }

  @Test(arguments: [(500, 0, 1), (501, 0, 0), (0, 1, 0)])
  func aDoubleClickIsOnOneCellInHalfASecond(milliseconds: Int, distance: Int, expected: Int) {
    var clicks = 0
    var doubles = 0
    let screen = TestScreen(Text("file").onClick { clicks += 1 }.onDoubleClick { doubles += 1 })
    screen.click(at: .zero)
    screen.advance(by: .milliseconds(milliseconds))
    screen.click(at: Point(x: distance, y: 0))
    #expect(clicks == 2 && doubles == expected)
  }

  @Test func aThirdClickStartsAgain() {
    var doubles = 0
    let screen = TestScreen(Text("file").onDoubleClick { doubles += 1 })
    let counts = (1...4).map { _ in
      screen.click(at: .zero)
      return doubles
    }
    #expect(counts == [0, 1, 1, 2])
  }

  @Test func clicksOnTwoViewsInOnePlaceAreNotADoubleClick() {
    struct Swap: View {
      @State var page = 0
      var body: some View {
        if page == 0 {
          Text("first").onClick { page = 1 }.onDoubleClick {}
        } else {
          Text("page\(page)").onDoubleClick { page = 2 }
        }
      }
    }
    let screen = TestScreen(Swap())
    screen.doubleClick(at: .zero)
    #expect(screen.words == ["page1"])
  }

  @Test func hoverReportsEachCrossingOnceAndLeavesBeforeItEnters() {
    var log: [String] = []
    let screen = TestScreen(
      VStack {
        Text("aaa").onHover { log.append("a \($0)") }
        Stop(name: "bbb").onHover { log.append("b \($0)") }
      }
      .onHover { log.append("both \($0)") })
    #expect(screen.tracksPointer)
    let points = [(0, 0), (1, 0), (1, 1), (9, 9), (8, 8)].map(Point.init)
    let redraws = points.map { screen.send(.mouse(Mouse(.move, at: $0))) }
    #expect(redraws == [true, false, true, true, false])
    #expect(log == ["both true", "a true", "a false", "b true", "b false", "both false"])
  }

  @Test func aHoveredViewDoesNotBlockClicksOnTheViewBelowIt() {
    var clicks = 0
    let screen = TestScreen(
      ZStack {
        Text("abc").onClick { clicks += 1 }
        Text("abc").onHover { _ in }
      })
    screen.click(at: .zero)
    #expect(clicks == 1)
  }

  @Test func hoverFollowsContentThatScrollsUnderThePointer() {
    var log: [String] = []
    let rows = ScrollView {
      ForEach(0..<20) { row in Text("row").onHover { log.append("\(row) \($0)") } }
    }
    let screen = TestScreen(rows, size: Size(width: 10, height: 4))
    screen.hover(at: .zero)
    screen.scroll(down: 1, at: .zero)
    #expect(log == ["0 true", "0 false", "3 true"])
  }

  @Test func hoverEndsWhenItsViewDisappears() {
    struct Tip: View {
      @State var isShown = true
      @State var isInside = false
      var body: some View {
        if isShown { Text("tip").onHover { isInside = $0 }.onKey("x") { isShown = false } }
        Text("\(isInside)")
      }
    }
    let screen = TestScreen(Tip())
    screen.hover(at: .zero)
    #expect(screen.words == ["tip", "true"])
    screen.press("x")
    #expect(screen.words == ["false"] && !screen.tracksPointer)
  }

  @Test func aViewThatMovesAwayWhenHoveredAsksForNoMoreFrames() {
    struct Shy: View {
      @State var isInside = false
      var body: some View {
        Text("shy").onHover { isInside = $0 }.padding(Insets(leading: isInside ? 5 : 0))
      }
    }
    let screen = TestScreen(Shy())
    screen.hover(at: .zero)
    #expect(!screen.isAnimating)
  }

  @Test func aViewThatTakesNoInputDoesNotTrackThePointer() {
    let view = Text("a").onHover { _ in }
    #expect(!TestScreen(view.disabled()).tracksPointer)
    #expect(!TestScreen(view.inert()).tracksPointer)
    let far = ScrollView { view.padding(Insets(top: 50)) }
    #expect(!TestScreen(far).tracksPointer)
  }

  @Test func theSidewaysWheelScrollsWideContent() {
    let screen = TestScreen(
      ScrollView(.horizontal) { Text("0123456789abcdefghij") }, size: Size(width: 6, height: 2))
    screen.scroll(right: 2, at: .zero)
    #expect(screen.words.first == "89abcd")
    screen.scroll(right: -1, at: .zero)
    #expect(screen.words.first == "456789")
  }

  @Test func theSidewaysWheelFollowsTheScreenFromRightToLeft() {
    let screen = TestScreen(
      ScrollView(.horizontal) { Text("0123456789abcdefghij") }, size: Size(width: 6, height: 2),
      options: ViewOptions(locale: "ar"))
    #expect(screen.words.first == "efghij")
    screen.scroll(right: -1, at: .zero)
    #expect(screen.words.first == "abcdef")
  }
}
