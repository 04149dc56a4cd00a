import Testing
import Tintproof
import TintproofViews

@MainActor
struct PagesTests {
  @Test func aViewTallerThanAFrameIsPrintedWholeAndUnfocused() {
    let view = VStack {
      Stop(name: "head")
      ForEach(0..<1200) { Text("\($0)") }
    }
    let lines = view.pages(width: 80, store: ThemeStore(), options: ViewOptions()).flatMap(\.lines)
    #expect(lines.count == 1201)
    #expect([lines[0], lines[500], lines[1200]] == ["head ", "499  ", "1199 "])
  }

  @Test func aViewKeepsItsStateFromMeasuringToTheLastPage() {
    var layoutCount = 0
    let view = Cached { layoutCount += 1 }
    let pages = view.pages(width: 10, store: ThemeStore(), options: ViewOptions())
    #expect(Array(pages).map(\.size.height) == [500, 500, 200])
    #expect(layoutCount == 1)
  }
}

private struct Cached: CanvasView {
  let layOut: () -> Void

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    _ = context.state(layOut())
    return Size(width: 1, height: 1200)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    _ = context.state(layOut())
  }
}
