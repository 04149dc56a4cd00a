import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct FittedColumnTests {
  private static let name: String = "Harbour Freight"

  /// At their narrowest the columns take 4, 8 and 20 cells, and with their gaps 36.
  private func table(
    _ names: [String] = [name], pinning pinned: String = "", asViews: Bool = false
  ) -> Table<[String], String> {
    Table(names, id: \.self) {
      TableColumn<String>("No.", width: 4) { _ in "2041" }.pinned(pinned == "No.")
      if asViews {
        TableColumn<String>("Name") { Text($0) }
      } else {
        TableColumn<String>("Name", value: \.self).pinned(pinned == "Name")
      }
      TableColumn<String>("Note", width: 20) { _ in "paid" }
    }
  }

  private func show(_ table: some View, width: Int = 30) -> TestScreen {
    TestScreen(table, size: Size(width: width, height: 3))
  }

  @Test(arguments: [false, true]) func aFlexibleColumnFitsItsCells(asViews: Bool) {
    let screen = show(table(asViews: asViews).fitsColumnsWhenScrolling())
    #expect(screen.text.contains("2041  Harbour Freight  paid"))
  }

  @Test func columnsWithOneTitleHaveTheirOwnWidths() {
    let table = Table([Self.name], id: \.self) {
      TableColumn<String>("") { _ in "2041" }
      TableColumn<String>("", value: \.self)
      TableColumn<String>("Note", width: 20) { _ in "paid" }
    }
    // A flexible column is at least 8 cells wide.
    #expect(show(table.fitsColumnsWhenScrolling()).text.contains("2041      Harbour Freight"))
  }

  @Test func onlyAPinnedColumnMakesItTheDefault() {
    #expect(show(table(pinning: "No.")).text.contains(Self.name))
    #expect(show(table()).text.contains("2041  Harbour…  paid"))
    #expect(show(table(pinning: "No.").fitsColumnsWhenScrolling(false)).text.contains("Harbour…"))
  }

  @Test func aTableThatFitsDoesNotStartToScroll() {
    #expect(
      show(table().fitsColumnsWhenScrolling(), width: 40).text == show(table(), width: 40).text)
  }

  @Test func aCellWiderThanTheTableScrollsToItsEnd() {
    let screen = show(table([String(repeating: "a", count: 60) + "z"], pinning: "No."))
    for _ in 0..<10 where !screen.text.contains("az") { screen.press(.right) }
    #expect(screen.text.contains("az"))
  }

  /// The gutter and the margin leave 27 cells.
  @Test func aPinnedColumnTakesAtMostHalfTheRoom() {
    #expect(show(table(pinning: "Name")).text.contains("Harbour Frei…"))
  }

  @Test func aColumnKeepsItsWidthWhenTheWideCellScrollsAway() {
    let screen = show(table([Self.name, "Moss"], pinning: "No."), width: 32)
    screen.press(.end)
    #expect(screen.text.contains("Moss             paid"))
  }
}
