import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct ChangeTests {
  struct History: View {
    @State private var value: Int?
    @State private var changes: [String] = []

    var body: some View {
      Text(changes.joined(separator: " "))
        .onKey("+") { value = (value ?? 0) + 1 }
        .onChange(of: value, initial: true) { old, new in
          changes.append("\(old ?? 0)>\(new ?? 0)")
        }
    }
  }

  @Test func anActionCanHaveTheOldValueToo() {
    let screen = TestScreen(History())
    screen.press("+", "+")
    #expect(screen.words == ["0>0", "0>1", "1>2"])
  }
}
