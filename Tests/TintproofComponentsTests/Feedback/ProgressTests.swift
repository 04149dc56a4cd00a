import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ProgressTests {
  @Test(arguments: [
    (0.5, "━━━━━─────  50%"), (0.999, "━━━━━━━━━─  99%"), (0.29, "━━────────  29%"),
    (7, "━━━━━━━━━━ 100%"), (-1, "──────────   0%"), (.nan, "──────────   0%"),
    (.infinity, "━━━━━━━━━━ 100%"),
  ])
  func theBarShowsItsValue(value: Double, expected: String) {
    #expect(
      ProgressBar(value: value).rendered(size: Size(width: 15, height: 1)).lines == [expected])
  }

  @Test func onlyUnknownProgressAnimates() {
    #expect(!TestScreen(ProgressBar(value: 0.5)).isAnimating)
    let screen = TestScreen(ProgressBar(value: nil))
    let before = screen.text
    screen.advance(by: .milliseconds(200))
    #expect(screen.text != before)
  }

  @Test func aSpinnerRestsOutOfSightAndWithReducedMotion() {
    #expect(TestScreen(Spinner()).isAnimating)
    #expect(!TestScreen(Spinner(), options: ViewOptions(reducesMotion: true)).isAnimating)
    #expect(
      !TestScreen(
        ScrollView {
          Text("top").frame(height: 50)
          Spinner()
        }
      ).isAnimating)
  }
}
