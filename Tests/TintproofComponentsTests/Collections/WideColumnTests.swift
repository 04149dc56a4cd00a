import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct WideColumnTests {
  private static let rows: [String] = ["abcdefghijklmnopqrstuvwxyz", "short"]

  private func screen(
    locale: String = "en", @ElementBuilder<TableColumn<String>> columns: () -> [TableColumn<String>]
  )
    -> TestScreen
  {
    TestScreen(
      Table(Self.rows, id: \.self, columns: columns), size: Size(width: 15, height: 4),
      options: ViewOptions(locale: locale))
  }

  private func cell(_ screen: TestScreen, row: Int = 2) -> String {
    screen.trimmedRows[row].filter { $0.isLetter || $0 == "…" }
  }

  /// The gutter and the margin leave 12 cells, so each step is 6.
  @Test(arguments: [("en", Key.right, Key.left), ("ar", .left, .right)])
  func textScrollsToItsEndAndBack(locale: String, onward: Key, back: Key) {
    let screen = screen(locale: locale) { TableColumn("Name", value: \.self, width: 80) }
    for expected in [
      "abcdefghijk…", "…hijklmnopq…", "…nopqrstuvw…", "…pqrstuvwxyz", "…pqrstuvwxyz",
    ] {
      #expect(cell(screen) == expected)
      #expect(cell(screen, row: 3) == "short")
      screen.press(onward)
    }
    screen.press(back, back, back)
    #expect(cell(screen) == "abcdefghijk…")
  }

  @Test func theNextColumnComesAfterTheEnd() {
    let screen = screen {
      TableColumn<String>("Name", width: 80) { Text($0).lineLimit(1) }
      TableColumn<String>("Size", width: 6) { _ in "big" }
    }
    screen.press(.right, .right, .right)
    #expect(cell(screen) == "opqrstuvwxyz")
    screen.press(.right)
    #expect(cell(screen) == "big")
  }

  @Test func theArrowShowsOnlyWhileSomethingIsCutOff() {
    let cut = screen { TableColumn("Name", value: \.self, width: 80) }
    #expect(cut.text.contains("›"))
    cut.press(.right, .right, .right)
    #expect(cut.text.contains("‹") && !cut.text.contains("›"))
    #expect(!screen { TableColumn<String>("Name", width: 80) { _ in "fits" } }.text.contains("›"))
  }
}
