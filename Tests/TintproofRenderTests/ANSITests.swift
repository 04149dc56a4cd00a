import Testing
import Tintproof
import TintproofRender
import TintproofViews

struct ANSITests {
  static let colors: [(CellColor, String, String)] = [
    (.indexed(1), "31", "41"), (.indexed(9), "91", "101"), (.indexed(16), "38;5;16", "48;5;16"),
    (.rgb(Color(rgb: 0x0001ff)), "38;2;0;1;255", "48;2;0;1;255"),
  ]

  @Test(arguments: colors)
  func asksForEachColorAsGiven(color: CellColor, foreground: String, background: String) {
    let frame = Frame("ab", style: CellStyle(foreground: color, background: color), width: 4)
    #expect(frame.ansi == "\u{1B}[\(foreground);\(background)mab\u{1B}[0m\n")
  }

  @Test func sendsOnlyWhatChanged() {
    let attributes: [TextAttributes] = [[.bold, .dim], .dim, .dim, [.dim, .underline]]
    let row = attributes.map { ("x", CellStyle(foreground: .indexed(200), attributes: $0)) }
    #expect(
      Frame([row], width: 4).ansi == "\u{1B}[1;2;38;5;200mx\u{1B}[22;2mxx\u{1B}[4mx\u{1B}[0m\n")
  }

  @Test func keepsOnlyTrailingBlanksThatShow() {
    let styles = [
      CellStyle(foreground: .indexed(1), attributes: .bold), CellStyle(attributes: .reverse),
      CellStyle(background: .indexed(2)),
    ]
    let frame = Frame(styles.map { [(" ", $0)] }, width: 3)
    #expect(frame.ansi == "\n\u{1B}[7m \u{1B}[0m\n\u{1B}[42m \u{1B}[0m\n")
  }
}
