import Testing
import TintproofTesting
import TintproofUI

/// A column reads a stored string straight from its offset. Every other kind of key path must not.
@MainActor
struct ColumnKeyPathTests {
  final class Owner {
    var name = "class"
  }

  struct Row: Identifiable {
    let id: UInt8 = 1
    var stored = "stored, and too long to be inline"
    var nested = (flag: true, text: "nested")
    var observed = "observed" { didSet {} }
    let owner = Owner()
    let list = ["indexed"]
    var computed: String { "computed" }
  }

  @Test func everyKindOfKeyPathGivesItsText() {
    let table = Table([Row()], selection: .constant(nil)) {
      TableColumn<Row>("A", value: \.stored, width: 33)
      TableColumn<Row>("B", value: \.nested.text)
      TableColumn<Row>("C", value: \.observed)
      TableColumn<Row>("D", value: \.owner.name)
      TableColumn<Row>("E", value: \.list[0])
      TableColumn<Row>("F", value: \.computed)
    }
    let words = TestScreen(table, size: Size(width: 120, height: 4)).text
      .split(whereSeparator: \.isWhitespace).joined(separator: " ")
    #expect(
      words.hasSuffix("stored, and too long to be inline nested observed class indexed computed"))
  }
}
