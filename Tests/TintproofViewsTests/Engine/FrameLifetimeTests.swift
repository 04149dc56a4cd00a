import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct FrameLifetimeTests {
  private final class Witness {}

  /// Keeps its canvas in its handler, as a text field does to place a click.
  private struct Keeper: CanvasView {
    let makeWitness: () -> Witness

    func size(fitting limit: Size, in context: ViewContext) -> Size { limit }

    func draw(on canvas: Canvas, in context: ViewContext) {
      let witness = makeWitness()
      canvas.addControl(Control(.textField, label: "Name")) { _ in
        withExtendedLifetime((canvas, witness)) { true }
      }
    }
  }

  @Test func aFrameIsFreedThoughAHandlerHoldsItsCanvas() {
    weak var latest: Witness?
    let screen = TestScreen(
      Keeper {
        let witness = Witness()
        latest = witness
        return witness
      })
    weak let earlier = latest
    #expect(earlier != nil)
    screen.press("x")
    #expect(earlier == nil && latest != nil)
  }
}
