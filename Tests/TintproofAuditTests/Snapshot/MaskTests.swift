import Testing
import TintproofAudit
import TintproofViews

struct MaskTests {
  private func masked(_ output: String, _ pattern: String = #"\d+"#) throws -> Frame {
    var screen = VirtualScreen(size: Size(width: 20, height: 1))
    try screen.feed(output.utf8)
    return Mask([try Regex(pattern)]).applied(to: screen.frame(appearance: .dark))
  }

  @Test(arguments: [
    ("Took 5 ms.", "Took 1234 ms.", "Took ░ ms.          "),
    ("│ 5 ms      │ ok │", "│ 1234 ms   │ ok │", "│ ░ ms      │ ok │  "),
    ("│ CPU       5% │", "│ CPU     100% │", "│ CPU       ░% │    "),
    ("┌─ 5 ms ──────┐", "┌─ 1234 ms ───┐", "┌─ ░ ms ──────┐     "),
    ("Title              5", "Title           1234", "Title              ░"),
    ("漢 1 of 22 字", "漢 333 of 4 字", "漢 ░ of ░ 字        "),
    ("\u{1b}[44m 5 \u{1b}[m up", "\u{1b}[44m 1234 \u{1b}[m up", " ░  up              "),
  ])
  func theLengthOfAMatchLeavesNoTrace(short: String, long: String, shown: String) throws {
    let hidesCursor = "\u{1b}[?25l"
    let frames = try [short, long].map { try masked($0 + hidesCursor) }
    #expect(frames[0].lines == [shown])
    #expect(Snapshot.text(of: frames[0]) == Snapshot.text(of: frames[1]))
  }

  @Test func theCursorMovesWithTheTextBeforeIt() throws {
    #expect(try masked("job 1234> ").cursor?.position.x == "job ░> ".count)
  }

  @Test func anAnchorMatchesAfterTheLastWord() throws {
    #expect(try masked("12 at 34", #"\d+$"#).lines == ["12 at ░             "])
  }
}
