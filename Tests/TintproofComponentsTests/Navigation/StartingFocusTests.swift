import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct StartingFocusTests {
  private struct Question: View {
    @FocusState private var isFocused: Bool

    var body: some View {
      HStack {
        Button("Delete") {}
        Button("Keep") {}.focused($isFocused)
      }
      .defaultFocus($isFocused, true)
    }
  }

  @Test func aDialogStartsAtItsDefaultEachTime() {
    struct Opener: View {
      @State private var isOpen = false

      var body: some View {
        Button("Open") { isOpen = true }.dialog("Sure?", isPresented: $isOpen) { Question() }
      }
    }
    expectDefaultEachTime(in: Opener())
  }

  @Test func aPushedScreenStartsAtItsDefaultEachTime() {
    expectDefaultEachTime(in: NavigationStack { NavigationLink("Open") { Question() } })
  }

  private func expectDefaultEachTime(in view: some View) {
    let screen = TestScreen(view)
    for _ in 0..<2 {
      screen.press(.enter)
      #expect(screen.focused?.label == "Keep")
      screen.press(.shift(.tab), .escape)
      #expect(screen.focused?.label == "Open")
    }
  }
}
