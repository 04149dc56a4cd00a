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
}
