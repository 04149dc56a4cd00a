import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct TabsTests {
  private struct Regions: View {
    @State var selection: String

    var body: some View {
      Tabs(selection: $selection) {
        for name in ["Dublin", "Oregon", "Sydney"] {
          Tab(name, value: name, badge: name == "Oregon" ? 1200 : 0) { Button("Ping \(name)") {} }
        }
      }
    }
  }

  @Test func keysAndClicksSwitchTabs() {
    let screen = TestScreen(Regions(selection: "unknown"))
    #expect(screen.text.contains("Ping Dublin") && screen.text.contains("Oregon 999+"))
    screen.press(.left)
    #expect(screen.text.contains("Ping Sydney"))
    screen.press(.tab, "]")
    #expect(screen.text.contains("Ping Dublin"))
    screen.click(at: Point(x: 11, y: 0))
    #expect(screen.focused?.value == "Oregon")
  }

  @Test func aNarrowBarFollowsTheSelection() {
    let screen = TestScreen(Regions(selection: "Sydney"), size: Size(width: 18, height: 2))
    #expect(screen.text.hasPrefix("‹ [Sydney]") || screen.text.hasPrefix("‹ ▐Sydney▌"))
    screen.click(at: .zero)
    #expect(screen.focused?.value == "Oregon" && screen.text.contains("›"))
  }
}
