import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct StyleTests {
  func style(_ view: some View, _ depth: ColorDepth = .truecolor) -> CellStyle? {
    view.rendered(size: Size(width: 4, height: 1), options: ViewOptions(depth: depth))
      .style(at: .zero)
  }

  @Test func anyInkOnAFillBecomesItsLabel() {
    let drawn = style(Text("a").foreground(.muted).background(.fill(.error)))
    #expect(drawn?.foreground == .rgb(Theme.standard.light[.onError]))
    #expect(drawn?.background == .rgb(Theme.standard.light[.error]))
  }

  @Test func aScopedThemeRepaintsItsGround() {
    let drawn = style(Text("a").theme(.forest, appearance: .dark))
    #expect(drawn?.foreground == .rgb(Theme.forest.dark[.text]))
    #expect(drawn?.background == .rgb(Theme.forest.dark[.background]))
  }

  @Test func withSixteenColorsOnlyMarksGetAHue() {
    #expect(style(Text("a").foreground(.tone(.error)), .basic)?.foreground == .terminalDefault)
    #expect(style(Text("a").background(.selection), .basic)?.attributes == .reverse)
    let mark = Text("x").drawing { canvas, _, _ in canvas.draw(mark: "●", stroke: .tone(.error)) }
    #expect(style(mark, .basic)?.foreground == .indexed(1))
    #expect(style(mark, .mono)?.foreground == .terminalDefault)
  }

  @Test func aLetterIsNeverDrawnInALineRole() {
    let mark = Text("x").drawing { canvas, _, _ in canvas.draw(mark: "a", stroke: .border) }
    #expect(style(mark)?.pair?.foreground == .text)
  }

  @Test func aSimulatedDepthNeverExceedsTheTerminals() {
    #expect(style(Text("a").simulating(depth: .truecolor), .mono)?.foreground == .terminalDefault)
    #expect(style(Text("a").simulating(depth: .mono))?.foreground == .terminalDefault)
  }
}
