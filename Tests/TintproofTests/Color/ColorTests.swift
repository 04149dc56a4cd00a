import TestSupport
import Testing
import Tintproof

struct ColorTests {
  static let onWhite: [(Color, String)] = [
    ("#000000", "21.00:1"), ("#ffffff", "1.00:1"), ("#777777", "4.47:1"), ("#0078D7", "4.49:1"),
    ("#D9480F", "4.29:1"), ("rgb(0 0 0 / 10%)", "1.24:1"),
  ]

  @Test(arguments: onWhite) func contrastOnWhite(color: Color, printed: String) {
    #expect(ContrastRatio(color.contrast(with: .white)).description == printed)
  }

  @Test(arguments: [(4.5.nextDown, "4.49:1"), (4.5, "4.50:1"), (1.15, "1.15:1"), (.nan, "0.00:1")])
  func ratiosAreCutNeverRoundedUp(ratio: Double, printed: String) {
    #expect(ContrastRatio(ratio).description == printed)
  }

  @Test func survivesTheTripThroughOKLCHAndText() throws {
    var generator = SeededGenerator(seed: 2)
    for color in [.black, .white] + (0..<1000).map({ _ in Color.random(using: &generator) }) {
      #expect(Color(color.oklch) == color)
      #expect(try Color(css: color.description) == color)
    }
  }

  @Test func numbersThatAreNotFiniteStillGiveAColor() {
    #expect(Color(OKLCH(lightness: .nan, chroma: .nan, hue: .nan)) == .black)
    let vivid = Color(OKLCH(lightness: 0.5, chroma: .infinity, hue: .infinity))
    #expect(abs(vivid.oklch.lightness - 0.5) < 0.02)
  }

  @Test func grayVisionKeepsTheLuminance() {
    #expect(("#ff0000" as Color).simulating(.gray) == "#7f7f7f")
  }

  @Test func paletteColorsFindTheirOwnIndex() {
    #expect(
      [9, 67, 231, 232, 255].map { Color(xtermIndex: $0).rgb } == [
        0xff0000, 0x5f87af, 0xffffff, 0x080808, 0xeeeeee,
      ])
    #expect((16...255).allSatisfy { Color(xtermIndex: $0).nearestXtermIndex == $0 })
  }
}
