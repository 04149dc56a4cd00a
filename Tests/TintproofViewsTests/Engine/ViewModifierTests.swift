import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct ViewModifierTests {
  struct Counting: ViewModifier {
    @State private var count = 0
    @Environment(\.locale) private var locale

    func body(content: Content) -> some View {
      content.onKey("+") { count += 1 }
      Text("\(locale)\(count)")
    }
  }

  @Test func eachUseHasItsOwnStateAndEnvironment() {
    let counting = Counting()
    let screen = TestScreen(
      HStack {
        Tally(name: "a").modifier(counting)
        Tally(name: "b").modifier(counting).environment(\.locale, "de")
      })
    screen.press("+", .enter, .tab, "+", "+")
    #expect(screen.words == ["a1", "en1", "b0*", "de2"])
  }
}
