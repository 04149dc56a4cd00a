import Testing
import TintproofRender
import TintproofViews

@Test func textKeepsEveryRowAndDropsTrailingSpaces() {
  #expect(Frame(" a 漢", "", "e\u{301}", width: 8).text == " a 漢\n\ne\u{301}\n")
}
