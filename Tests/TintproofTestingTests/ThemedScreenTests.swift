import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct ThemedScreenTests {
  @Test func anUnreadableThemeIsDrawnAndCaught() throws {
    var theme = Theme.standard
    theme.light[.text] = "#dddddd"
    #expect(throws: TestFailure.self) { try TestScreen(Text("Due"), theme: theme).assertReadable() }
    try TestScreen(Text("Due"), theme: theme, appearance: .dark).assertReadable()
  }
}
