import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct ScrollViewTests {
  let size = Size(width: 8, height: 3)

  @Test func followsTheFocus() {
    let screen = TestScreen(ScrollView { ForEach(0..<20) { Stop(name: "n\($0)") } }, size: size)
    for index in 1..<20 {
      screen.press(.tab)
      #expect(screen.text.contains("n\(index)*"))
    }
    screen.press(.tab)
    #expect(screen.text.hasPrefix("n0*"))
  }

  @Test func theWheelScrollsAwayFromTheFocus() {
    let screen = TestScreen(ScrollView { ForEach(0..<20) { Stop(name: "n\($0)") } }, size: size)
    screen.send(.mouse(Mouse(.scrollDown, at: .zero)))
    #expect(screen.text.hasPrefix("n3"))
    #expect(screen.focused?.label == "n0")
  }

  @Test func plainContentScrollsByKeyboard() {
    let screen = TestScreen(ScrollView { ForEach(0..<20) { Text("n\($0)") } }, size: size)
    screen.press(.down, .pageDown)
    #expect(screen.text.hasPrefix("n3"))
    screen.press(.end, .down)
    #expect(screen.text.hasPrefix("n17"))
  }

  @Test func showsABarOnlyWhenContentIsCut() {
    #expect(ScrollView { Text("a\nb") }.frame(width: 3).lines(3, 2) == ["a  ", "b  "])
    #expect(
      ScrollView {
        Stop(name: "a")
        Text("b\nc\nd")
      }.lines(4, 2) == ["a* ┃", "b   "])
  }

  @Test func theBarGoesWhenTheContentFitsWithoutIt() {
    let screen = TestScreen(ScrollView { Text("abc def") }, size: Size(width: 5, height: 1))
    screen.resize(to: Size(width: 7, height: 1))
    #expect(screen.frame.lines == ["abc def"])
  }
}
