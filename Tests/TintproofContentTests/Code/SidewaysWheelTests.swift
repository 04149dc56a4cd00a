import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct SidewaysWheelTests {
  private let line: String = "start" + String(repeating: ".", count: 100) + "end\n"

  @Test func codeScrollsSideways() { expectScrolling(of: CodeView(line).wrapsLines(false)) }

  @Test func aDiffScrollsSideways() {
    expectScrolling(of: DiffView(Patch(old: "", new: line, path: "a")).wrapsLines(false))
  }

  private func expectScrolling(of view: some View) {
    let screen = TestScreen(view, size: Size(width: 40, height: 6))
    screen.scroll(right: 30, at: .zero)
    #expect(screen.text.contains("end") && !screen.text.contains("start"))
    screen.scroll(right: -30, at: .zero)
    #expect(screen.text.contains("start") && !screen.text.contains("end"))
  }
}
