import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct ScrollAxesTests {
  let letters = "abcdefghijklmnop"

  @Test func scrollsSidewaysByKeyAndWheel() {
    let screen = TestScreen(width: 8, height: 2) { ScrollView(.horizontal) { Text(letters) } }
    #expect(screen.frame.lines == ["abcdefgh", "◂━━━   ▸"])
    screen.press(.right)
    #expect(screen.frame.lines == ["efghijkl", "◂ ━━━━ ▸"])
    screen.wheel(.scrollDown, modifiers: .shift)
    #expect(screen.column[0] == "ijklmnop")
    screen.press(.home)
    // The plain wheel is left to a scroll view around this one.
    #expect(!screen.send(.mouse(Mouse(.scrollDown, at: .zero))))
    #expect(screen.column[0] == "abcdefgh")
  }

  @Test func aBarCanMakeTheOtherAxisOverflow() {
    let both = ScrollView([.horizontal, .vertical]) { Text("abcdef\ng\nh") }.inert()
    #expect(both.lines(6, 3) == ["abcdef", "g     ", "h     "])
    #expect(both.lines(5, 3) == ["abc ┃", "g    ", "━    "])
    #expect(both.lines(6, 2) == ["abcd ┃", "━━    "])
  }

  @Test func theArrowsFollowAMirroredLayout() {
    let model = ScrollModel(count: 0)
    let screen = TestScreen(width: 8, height: 2) {
      ScrollView(.horizontal, position: model.binding) { Text(letters) }.environment(\.locale, "ar")
    }
    #expect(screen.column[0] == "ijklmnop")
    screen.press(.left)
    #expect(screen.column[0] == "efghijkl")
    #expect(model.position.offset.x == 4)
  }

  @Test func followsTheFocusSideways() {
    let screen = TestScreen(width: 10, height: 2) {
      ScrollView(.horizontal) { HStack { ForEach(0..<9) { Stop(name: "n\($0)") } } }
    }
    for index in 1..<9 {
      screen.press(.right)
      #expect(screen.text.contains("n\(index)*"))
    }
  }

  @Test func aGutterStaysAtTheFirstVisibleColumn() {
    let screen = TestScreen(width: 8, height: 2) {
      ScrollView(.horizontal) {
        Text(letters).drawing { canvas, content, _ in
          content.draw(on: canvas)
          canvas.draw("1|", at: Point(x: canvas.visibleColumns.lowerBound, y: 0))
        }
      }
    }
    screen.press(.right)
    #expect(screen.column[0] == "1|ghijkl")
  }

  @Test func fitsContentLeavesSpareRowsToOthers() {
    let view = VStack {
      ScrollView { Text("a\nb\nc") }.fitsContent().inert()
      Text("end")
    }
    #expect(view.lines(3, 5) == ["a  ", "b  ", "c  ", "end", "   "])
    #expect(view.lines(3, 3) == ["a ┃", "b  ", "end"])
  }

  @Test func theBarCanBeDragged() {
    let model = ScrollModel(count: 0)
    let screen = TestScreen(height: 5) {
      ScrollView { model.row(0, height: 105).frame(width: .fill) }
    }
    screen.send(.mouse(Mouse(.press, at: Point(x: 13, y: 2))))
    #expect(screen.column.first == "0.50")
    screen.send(.mouse(Mouse(.drag, at: Point(x: 3, y: 40))))
    #expect(screen.column.last == "0.104")
  }

  @Test func lazyRowsScrollSideways() {
    let screen = TestScreen(width: 10, height: 3) {
      ScrollView([.horizontal, .vertical]) {
        LazyVStack { ForEach(0..<1000) { Text($0 == 999 ? letters : "x") } }
      }
    }
    screen.press(.end, .right, .right)
    #expect(screen.column[1] == "ijklmnop")
  }

  @Test(arguments: [0, 1, 2, 3])
  func survivesTinyRooms(side: Int) {
    let screen = TestScreen(width: side, height: side) {
      ScrollView([.horizontal, .vertical]) { LazyVStack { ForEach(0..<50) { _ in Text(letters) } } }
    }
    screen.press(.end, .right, .pageUp, .tab, .home)
    screen.resize(to: Size(width: 20, height: 3))
    #expect(screen.column[0] == letters)
  }
}
