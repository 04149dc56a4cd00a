import Testing
import Tintproof
import TintproofRender
import TintproofViews

struct SnapshotTests {
  static func style(_ ink: Ink, _ attributes: TextAttributes = []) -> CellStyle {
    CellStyle(attributes: attributes, pair: ColorPair(ink, on: .surface(.background)))
  }

  static func section(_ index: Int, of frame: Frame) -> [Substring] {
    frame.snapshot.split(separator: "\n\n")[index].split(separator: "\n")
  }

  @Test func showsTextThenTagsThenLegend() {
    let frame = Frame([[("a 漢", Self.style(.text)), ("b", Self.style(.muted))]], width: 6)
    #expect(
      frame.snapshot == """
        |a 漢b |

        |t.ttm_|

        . on background
        _ on default
        t text on background
        m textMuted on background

        """)
  }

  @Test func namesWhatShowsOnABlank() {
    let swatch = CellStyle(foreground: .indexed(3), background: .rgb(Color(rgb: 0xd9480f)))
    let styles = [Self.style(.link, .bold), Self.style(.link, [.bold, .underline]), swatch]
    let legend = Self.section(2, of: Frame([styles.map { (" ", $0) }], width: 3))
    #expect(
      legend.map { $0.dropFirst(2) } == [
        "link on background, bold, underline", "on #d9480f", "on background",
      ])
  }

  @Test(arguments: 1..<32)
  func aNewStyleLeavesWidespreadOnesAlone(bits: UInt8) {
    let row = ColorPair.checked().map { ("x", CellStyle(pair: $0)) }
    var changed = row
    changed[0].1.attributes = TextAttributes(rawValue: bits)
    let before = Self.section(1, of: Frame([row, row, row], width: row.count))
    let after = Self.section(1, of: Frame([changed, row, row], width: row.count))
    #expect(before[0] != after[0])
    #expect(before[1...] == after[1...])
  }

  @Test func hundredsOfSwatchesGetATagEach() {
    let row = (0..<600).map { (" ", CellStyle(background: .rgb(Color(rgb: $0)))) }
    #expect(Set(Self.section(1, of: Frame([row], width: 600))[0]).count == 601)
  }
}
