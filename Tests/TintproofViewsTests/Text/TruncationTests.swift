import Testing
import TintproofViews

@MainActor
struct TruncationTests {
  private func cut(_ text: String, _ mode: Text.TruncationMode, to width: Int) -> String {
    Text(text).truncationMode(mode).trimmedLines(width)[0]
  }

  @Test func eachModeKeepsItsPart() {
    #expect(cut("abcdefghij", .tail, to: 6) == "abcde…")
    #expect(cut("abcdefghij", .head, to: 6) == "…fghij")
    #expect(cut("abcdefghij", .middle, to: 6) == "abc…ij")
    #expect(cut("abcdefghij", .middle, to: 7) == "abc…hij")
    #expect(cut("abcdefghij", .middle, to: 10) == "abcdefghij")
    #expect(cut("abcdefghij", .middle, to: 1) == "…")
  }

  @Test func aWideCharacterIsNeverSplit() {
    #expect(cut("一二三四五", .head, to: 6) == "…四五")
    #expect(cut("一二三四五", .middle, to: 7) == "一…四五")
  }

  @Test func theEndComesFromTheLastLine() {
    #expect(cut("one\ntwo\nthree\n", .head, to: 20) == "…three")
    #expect(cut("one\ntwo\nx\ty", .middle, to: 20) == "one…x y")
  }

  @Test func onlyTheLastVisibleLineIsCut() {
    let text = Text("one two three four five").lineLimit(2).truncationMode(.head)
    #expect(text.trimmedLines(8, 3) == ["one two", "…ur five", ""])
  }

  @Test func aLimitReachesTheTextInsideUnlessThatHasItsOwn() {
    let stack = VStack {
      Text("aa bb").padding(.leading, 1)
      Text("cc dd").lineLimit(2)
      Text("ee ff").padding(0).lineLimit(nil)
    }
    #expect(stack.lineLimit(1).trimmedLines(4, 6) == [" aa…", "cc", "dd", "ee", "ff", ""])
  }
}
