import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct KeptTabsTests {
  private struct Region: View {
    let name: String
    let starts: Box<[String]>

    @State private var pings: Int = 0

    var body: some View {
      VStack {
        Button("Restart") {}
        Button("\(name) \(pings)") { pings += 1 }
      }
      .onAppear { starts.value.append(name) }
      .navigationTitle("In \(name)")
    }
  }

  private let selection: Box<String> = Box("Dublin")
  private let starts: Box<[String]> = Box([])

  private func regions(keepsState: Bool = true) -> some View {
    Tabs(selection: selection.binding) {
      for name in ["Dublin", "Oregon", "Sydney"] {
        Tab(name, value: name) { Region(name: name, starts: starts) }
      }
    }
    .keepsState(keepsState)
  }

  @Test func aTabKeepsItsStateAndFocusAndIsBuiltOnlyOnceShown() {
    let screen = TestScreen(regions())
    screen.press(.tab, .tab, .enter, "]")
    #expect(screen.focused?.label == "Restart" && !screen.text.contains("Dublin 1"))
    screen.press("[")
    #expect(screen.focused?.label == "Dublin 1" && starts.value == ["Dublin", "Oregon"])
  }

  @Test func byDefaultATabStartsAgain() {
    let screen = TestScreen(regions(keepsState: false))
    screen.press(.tab, .tab, .enter, "]", "[")
    #expect(screen.text.contains("Dublin 0"))
  }

  @Test func theBarKeepsTheFocusWhileItsArrowsPassOverTabs() {
    let screen = TestScreen(regions())
    screen.press(.tab, "]", .shift(.tab), .left)
    #expect(screen.focused?.role == .tabs && selection.value == "Dublin")
  }

  @Test func aTabKeepsItsScrollPositionBehindASmallerOne() {
    let tabs = Tabs(selection: selection.binding) {
      Tab("Log", value: "Dublin") {
        ScrollView { Text((0..<200).map { "step \($0)" }.joined(separator: " ")) }
      }
      Tab("Status", value: "Oregon") { Text("Live") }
    }
    let screen = TestScreen(tabs.keepsState(), size: Size(width: 40, height: 8))
    screen.press(.tab, .pageDown, .pageDown)
    let before = screen.text
    screen.press("]")
    selection.value = "Dublin"
    screen.press(.tab)
    #expect(screen.text == before && !before.contains("step 0"))
  }

  @Test func onlyTheSelectedTabNamesTheScreen() {
    let screen = TestScreen(NavigationStack { regions() })
    screen.press(.right)
    #expect(screen.text.hasPrefix("In Oregon"))
  }
}
