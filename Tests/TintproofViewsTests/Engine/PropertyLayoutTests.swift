import Testing
import TintproofTesting
import TintproofViews

/// The engine finds wrappers by their offsets, which the runtime reports. These layouts are hard.
@MainActor
struct PropertyLayoutTests {
  private struct Mixed<Extra>: View {
    var flag = true
    let extra: Extra
    @State private var first = 1
    var byte: UInt8 = 0
    @Environment(\.locale) private var locale
    @State private var second = "b"

    var body: some View {
      Text("\(first) \(locale) \(second)").onKey("x") {
        first += 1
        second += "b"
      }
    }
  }

  private struct Twice: View {
    @State private var count = 0
    private var copy: State<Int>?

    init() { copy = _count }

    var body: some View { Text("\(count)").onKey("x") { count += 1 } }
  }

  private final class Boxed: View {
    @State private var count = 0

    var body: some View { Text("\(count)").onKey("x") { self.count += 1 } }
  }

  @MainActor
  private class Base {
    var flag = true
    @State var count = 0
  }

  private final class Derived: Base, View {
    weak var other: AnyObject?
    let format: (Int) -> String = { "\($0)" }
    @Environment(\.locale) private var locale

    var body: some View { Text("\(format(count)) \(locale)").onKey("x") { self.count += 1 } }
  }

  private enum Choice: View {
    case named(State<Int>)

    var body: some View { Text("enum") }
  }

  /// Builds its content afresh for each frame, so that only the engine can keep the state.
  private struct Rebuilt<Content: View>: View {
    let content: () -> Content

    var body: some View { content().environment(\.locale, "de") }
  }

  private func afterTwoPresses(_ content: @escaping () -> some View) -> Substring {
    let screen = TestScreen(Rebuilt(content: content))
    screen.press("x", "x")
    return screen.text.prefix { $0 != "\n" }
  }

  @Test func wrappersAreFoundAmongOtherProperties() {
    #expect(afterTwoPresses { Mixed(extra: ()) }.hasPrefix("3 de bbb"))
    #expect(afterTwoPresses { Mixed(extra: ("a", UInt8(1), [2.0])) }.hasPrefix("3 de bbb"))
  }

  @Test func aWrapperThatIsHeldTwiceKeepsItsState() {
    #expect(afterTwoPresses { Twice() }.hasPrefix("2"))
  }

  @Test func aClassKeepsItsState() {
    #expect(afterTwoPresses { Boxed() }.hasPrefix("2"))
    #expect(afterTwoPresses { Derived() } == "2 de")
  }

  @Test func anEnumsPayloadIsNotTakenForAProperty() {
    #expect(afterTwoPresses { Choice.named(State(wrappedValue: 1)) } == "enum")
  }
}
