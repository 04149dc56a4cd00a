import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct FocusTests {
  @Test func tabGoesRoundAndSkipsWhatIsDisabled() {
    let screen = TestScreen(
      VStack {
        Stop(name: "a")
        Stop(name: "b").disabled()
        Stop(name: "c")
      })
    #expect(screen.focused?.label == "a")
    screen.press(.tab)
    #expect(screen.focused?.label == "c")
    #expect(screen.frame.cursor?.position == Point(x: 0, y: 2))
    screen.press(.tab, .shift(.tab), .up)
    #expect(screen.focused?.label == "a")
  }

  @Test func aClickTakesTheFocus() throws {
    let screen = TestScreen(
      HStack {
        Stop(name: "a")
        Stop(name: "b").identifier("second")
      })
    try screen.click("second")
    #expect(screen.text.hasPrefix("a  b*"))
    screen.press(.left)
    #expect(screen.focused?.label == "a")
  }

  @Test func keysBubbleFromTheFocusOutwards() {
    var heard: [String] = []
    let view = VStack {
      Stop(name: "a").onKey("x") { heard.append("a") }
      Stop(name: "b")
      Text("c").onKey("y") { heard.append("c") }
    }
    let screen = TestScreen(view.onKey("x") { heard.append("outer") })
    screen.press("x", .tab, "x", "y")
    #expect(heard == ["a", "outer", "c"])
  }

  struct Linked: View {
    @State var area: Int? = 2

    var body: some View {
      VStack {
        Stop(name: "a").focused($area, equals: 1)
        Stop(name: "b").focused($area, equals: 2)
        Stop(name: "c")
        Text("area \(area ?? 0)")
      }
      .onKey("1") { area = 1 }
    }
  }

  @Test func aBindingMovesAndFollowsTheFocus() {
    let screen = TestScreen(Linked())
    #expect(screen.focused?.label == "b")
    screen.press(.tab)
    #expect(screen.text.contains("area 0"))
    screen.press("1")
    #expect(screen.focused?.label == "a")
    screen.press(.tab)
    #expect(screen.text.contains("area 2"))
  }
}
