import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct FocusStateTests {
  /// Keys 1 to 3 ask for the focus, 0 gives it up, and `n` and `x` add and remove the third stop.
  struct Stops: View {
    var initial: Int?
    var hasOutsider = true
    @FocusState private var focus: Int?
    @State private var hasThird = false

    var body: some View {
      HStack {
        Stop(name: "a").focused($focus, equals: 1)
        Stop(name: "b").focused($focus, equals: 2)
        if hasThird { Stop(name: "c").focused($focus, equals: 3) }
        if hasOutsider { Stop(name: "z") }
        Text(focus.map(String.init) ?? "nil")
      }
      .onAppear { if let initial { focus = initial } }
      .onKey("0") { focus = nil }
      .onKey("2") { focus = 2 }
      .onKey("3") { focus = 3 }
      .onKey("n") {
        hasThird = true
        focus = 3
      }
      .onKey("x") { hasThird = false }
    }
  }

  @Test func followsTheFocus() {
    let screen = TestScreen(Stops())
    #expect(screen.words == ["a*", "b", "z", "1"])
    screen.press(.tab)
    #expect(screen.words == ["a", "b*", "z", "2"])
    screen.press(.tab)
    #expect(screen.words == ["a", "b", "z*", "nil"])
    screen.press("2")
    #expect(screen.words == ["a", "b*", "z", "2"])
    #expect(!screen.isAnimating)
  }

  @Test func aValueSetOnAppearingWinsOverTheFirstControl() {
    let screen = TestScreen(Stops(initial: 2))
    #expect(screen.words == ["a", "b*", "z", "2"])
    #expect(!screen.isAnimating)
  }

  @Test func reachesAViewThatAppearsWithTheRequestAndForgetsOneThatGoes() {
    let screen = TestScreen(Stops())
    screen.press("n")
    #expect(screen.words == ["a", "b", "c*", "z", "3"])
    screen.press("x")
    #expect(screen.words == ["a", "b", "z*", "nil"])
  }

  @Test func aValueThatNoViewHasIsTakenBack() {
    let screen = TestScreen(Stops())
    screen.press("3")
    #expect(screen.words == ["a*", "b", "z", "1"])
  }

  @Test func nilMovesTheFocusOutIfThereIsAnywhereToGo() {
    let screen = TestScreen(Stops())
    screen.press("0")
    #expect(screen.words == ["a", "b", "z*", "nil"])

    let closed = TestScreen(Stops(hasOutsider: false))
    closed.press("0")
    #expect(closed.words == ["a*", "b", "1"])
  }

  @Test func aFlagCanBePassedToAnotherView() {
    struct Child: View {
      @FocusState.Binding var isFocused: Bool

      var body: some View { Stop(name: "b").focused($isFocused) }
    }
    struct Parent: View {
      @FocusState private var isFocused: Bool

      var body: some View {
        HStack {
          Stop(name: "a")
          Child(isFocused: $isFocused)
          Text("\(isFocused)")
        }
        .onKey("f") { isFocused.toggle() }
      }
    }
    let screen = TestScreen(Parent())
    #expect(screen.words == ["a*", "b", "false"])
    screen.press("f")
    #expect(screen.words == ["a", "b*", "true"])
    screen.press("f")
    #expect(screen.words == ["a*", "b", "false"])
  }

  @Test func theInnermostOfNestedViewsGivesTheValue() {
    struct Nested: View {
      @FocusState private var focus: String?

      var body: some View {
        HStack {
          Stop(name: "a")
          Stop(name: "b").focused($focus, equals: "inner")
          Text(focus ?? "nil")
        }
        .focused($focus, equals: "outer")
      }
    }
    let screen = TestScreen(Nested())
    #expect(screen.words.last == "outer")
    screen.press(.tab)
    #expect(screen.words.last == "inner")
    #expect(!screen.isAnimating)
  }
}
