import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct KeyHintsTests {
  var view: some View {
    VStack {
      Button("Save") {}
      Checkbox("Agree", isOn: .constant(true))
      KeyHints()
    }
    .onKey("r", label: "reload") {}
    .onKey("z", label: "undo", isHint: false) {}
    .keyHelp()
    .onKey("q", label: "quit") {}
  }

  @Test func hintsFollowTheFocus() {
    let screen = TestScreen(view)
    #expect(screen.text.contains("enter press   r reload   ? help   q quit"))
    screen.press(.tab)
    #expect(screen.text.contains("space tick   r reload"))
  }

  @Test func aNarrowBarKeepsItsEnds() {
    let screen = TestScreen(view, size: Size(width: 30, height: 3))
    #expect(screen.text.contains("enter press   ? help   q quit"))
  }

  @Test func aMirroredBarKeepsASpaceAfterEachKey() {
    let screen = TestScreen(view, options: ViewOptions(locale: "ar"))
    #expect(screen.text.contains("quit q   ") && screen.text.contains("   reload r   "))
  }

  @Test func helpListsWhatTheBarLeavesOut() {
    let screen = TestScreen(view)
    #expect(!screen.text.contains("undo"))
    screen.press("?")
    #expect(screen.text.contains("undo"))
    screen.press("?")
    #expect(!screen.text.contains("undo"))
  }
}
