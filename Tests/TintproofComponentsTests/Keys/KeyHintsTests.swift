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

  @Test func helpDoesNotKeepEarlierFramesInMemory() {
    final class Marker {}
    final class Markers {
      weak var first: Marker?
      var count = 0

      func make() -> Marker {
        let marker = Marker()
        if count == 0 { first = marker }
        count += 1
        return marker
      }
    }
    struct Screen: View {
      let markers: Markers

      var body: some View {
        let marker = markers.make()
        return KeyHints().onKey("r", label: "reload") { _ = marker }.keyHelp()
      }
    }
    let markers = Markers()
    let screen = TestScreen(Screen(markers: markers))
    for _ in 0..<5 {
      screen.press("r")
      #expect(screen.text.contains("r reload"))
    }
    #expect(markers.count > 5 && markers.first == nil)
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
