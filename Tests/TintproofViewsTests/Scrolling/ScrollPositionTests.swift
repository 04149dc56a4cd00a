import Testing
import TintproofTesting
import TintproofViews

/// Each test runs on plain content and on lazy content, which must behave alike.
@MainActor
struct ScrollPositionTests {
  func screen(_ model: ScrollModel, isLazy: Bool, follows: Bool = false) -> TestScreen {
    TestScreen(height: 5) {
      ScrollView(position: model.binding) {
        let rows = ForEach(model.ids, id: \.self) { model.row($0) }
        if isLazy { LazyVStack { rows } } else { rows }
      }
      .followsEnd(follows)
    }
  }

  @Test(arguments: [false, true])
  func theAppReadsWhereTheUserScrolls(isLazy: Bool) {
    let model = ScrollModel(count: 100)
    let screen = screen(model, isLazy: isLazy)
    screen.press(.pageDown, .down)
    #expect(model.position.offset == Point(x: 0, y: 5))
    #expect(model.position.visibleRows == 5..<10)
    #expect(model.position.contentHeight == 100)
    #expect(!model.position.isAtEnd)
    screen.press(.end)
    #expect(model.position.offset.y == 95)
    #expect(model.position.isAtEnd)
  }

  @Test(arguments: [false, true])
  func theAppSetsThePosition(isLazy: Bool) {
    let model = ScrollModel(count: 100, position: ScrollPosition(offset: Point(x: 0, y: 40)))
    let screen = screen(model, isLazy: isLazy)
    #expect(screen.column.first == "40.0")
    for _ in 0..<2 {
      model.position = .end
      #expect(screen.column.last == "99.0")
      model.position.offset.y -= 10
      #expect(screen.column.last == "89.0")
    }
    model.position = .top
    #expect(screen.column.first == "0.0")
    model.position.scrollTo(Rect(x: 0, y: 70, width: 0, height: 1), anchor: .center)
    #expect(screen.column[2] == "70.0")
  }

  @Test(arguments: [false, true])
  func anOffsetOutsideTheContentStopsAtItsEdge(isLazy: Bool) {
    let model = ScrollModel(count: 100, position: ScrollPosition(offset: Point(x: .max, y: .max)))
    let screen = screen(model, isLazy: isLazy)
    #expect(screen.column.last == "99.0")
    #expect(model.position.offset == Point(x: 0, y: 95))
    model.position.offset = Point(x: .min, y: .min)
    #expect(screen.column.first == "0.0")
  }

  @Test(arguments: [false, true])
  func scrollsToAnID(isLazy: Bool) {
    let model = ScrollModel(count: 300)
    for id in model.ids { model.heights[id] = 1 + id % 2 * (id / 60) }
    let screen = screen(model, isLazy: isLazy)
    for (id, anchor, line) in [
      (200, VerticalAlignment.top, 0), (50, .center, 2), (280, .bottom, 4),
    ] {
      model.position.scrollTo(id: id, anchor: anchor)
      #expect(screen.column[line] == "\(id).0")
    }
    let before = screen.column
    model.position.scrollTo(id: 280)
    #expect(screen.column == before)
    model.position.scrollTo(id: "no such row")
    #expect(screen.column == before)
    model.position.scrollTo(id: 120)
    #expect(screen.column.contains("120.0"))
  }

  @Test func scrollsToAViewWithAnID() {
    let model = ScrollModel(count: 0)
    let screen = TestScreen(height: 3) {
      ScrollView(position: model.binding) {
        model.row(0, height: 9)
        Text("here").id("mark")
        model.row(1, height: 9)
      }
    }
    model.position.scrollTo(id: "mark", anchor: .top)
    #expect(screen.column == ["here", "1.0", "1.1"])
  }

  @Test(arguments: [false, true])
  func followsTheEndUntilTheUserScrollsUp(isLazy: Bool) {
    let model = ScrollModel(count: 0)
    let screen = screen(model, isLazy: isLazy, follows: true)
    for id in 0..<30 {
      model.ids.append(id)
      #expect(screen.column.contains("\(id).0"))
    }
    model.heights[29] = 40
    #expect(screen.column.last == "29.39")
    #expect(model.position.isAtEnd)

    screen.wheel(.scrollUp)
    model.heights[29] = 42
    model.ids.append(30)
    #expect(screen.column.last == "29.36")
    #expect(!model.position.isAtEnd)

    screen.press(.pageDown, .pageDown)
    model.ids += 31..<500
    #expect(screen.column.last == "499.0")
    #expect(model.position.isAtEnd)
  }

  @Test(arguments: [false, true])
  func aViewThatDoesNotFollowStaysWhereItIs(isLazy: Bool) {
    let model = ScrollModel(count: 50, position: .end)
    let screen = screen(model, isLazy: isLazy)
    model.ids.append(50)
    #expect(screen.column.last == "49.0")
    #expect(!model.position.isAtEnd)
  }

  @Test func withNoPositionAFollowerStartsAtTheEnd() {
    let model = ScrollModel(count: 0)
    let screen = TestScreen(height: 2) { ScrollView { model.row(0, height: 9) }.followsEnd() }
    #expect(screen.column == ["0.7", "0.8"])
  }

  @Test func aConstantPositionIsOnlyWhereItStarts() {
    let model = ScrollModel(count: 0)
    let screen = TestScreen(height: 2) {
      ScrollView(position: .constant(.end)) { model.row(0, height: 9) }
    }
    screen.press(.up)
    #expect(screen.column == ["0.6", "0.7"])
    #expect(!screen.isAnimating)
  }

  @Test func aButtonCanScrollAwayFromItself() {
    let model = ScrollModel(count: 0)
    let screen = TestScreen(height: 2) {
      ScrollView(position: model.binding) {
        Stop(name: "go") { model.position = .end }
        model.row(0, height: 9)
      }
    }
    screen.press(.enter)
    #expect(screen.column == ["0.7", "0.8"])
  }
}
