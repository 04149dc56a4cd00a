import Foundation
import TestSupport
import Testing
import Tintproof

/// Files with what the second release added. They must always load: never edit them.
struct Release2Tests {
  private func theme(_ name: String) throws -> Theme {
    try Theme(fixture: "Release2/themes/" + name)
  }

  @Test func everyNewRoleLoads() throws {
    let acme = try theme("acme.json")
    try acme.expect(
      """
      primaryTint=#e4e6ff accentTint=#fbe0f0 successTint=#d9f5e3 warningTint=#fdeec8
      errorTint=#ffe0de infoTint=#dcecfb stagingTint=#ebe3ff
      diffAdded=#dcfbe4 diffRemoved=#ffd8d8 diffAddedStrong=#a8e8b8 diffRemovedStrong=#f8b0b0
      syntaxKeyword=#8020a0 syntaxString=#106020 syntaxNumber=#904000 syntaxComment=#606060
      syntaxFunction=#1040b0 syntaxType=#006070 syntaxProperty=#a01040 syntaxOperator=#303030
      chart1=#2050d0 chart2=#c06000 chart3=#108060 chart4=#a71379 chart5=#202060 chart6=#603000
      chart7=#8080a0 chart8=#101010
      """, under: "light.")
    try acme.expect("syntaxKeyword=#e0a0ff diffAdded=#103820 chart1=#80a8ff", under: "dark.")
    #expect(acme.dark.origin(of: .diffAddedStrong) == .computed)
  }

  @Test func everyOtherNewTokenLoads() throws {
    let acme = try theme("acme.json")
    try acme.expect(
      "bannerStyle=tinted badgeStyle=tinted chipStyle=solid selectionStyle=tinted",
      under: "components.")
    try acme.expect(
      """
      iconGap=2 labelPadding=1 fieldPadding=3 panelPadding=0 rowGutter=4 columnGap=5 indent=6
      hintGap=7
      """, under: "metrics.")
    try acme.expect("cursor=❯ selectionBar=┃ radio=◉ focusLeading=* point=*", under: "marks.")
    // Light colour 11 is faint on purpose.
    #expect(!ThemeValidator().validate(acme).findings.contains { $0.code == .faintANSI })
  }

  /// Each table has a row for each role, and columns for light and dark at AA and then at AAA.
  @Test(arguments: [
    ("cinema.json", "red", 1), ("store.json", "two-colors", 1),
    ("workshop.json", "gray-neutrals", 3),
  ])
  func aBrandGivesItsRecordedColors(file: String, table: String, column: Int) throws {
    let theme = try theme(file)
    let path = Checkout.root + "/Tests/Fixtures/Brand/\(table).txt"
    let rows = try String(contentsOfFile: path, encoding: .utf8).split(separator: "\n").dropFirst(2)
    #expect(rows.count >= 58)
    for cells in rows.map({ $0.split(separator: " ") }) {
      try theme.expect("light.\(cells[0])=\(cells[column]) dark.\(cells[0])=\(cells[column + 1])")
    }
  }

  @Test func aBrandChoosesTheTintedStylesThatTheFileLeavesOut() throws {
    try theme("store.json").expect(
      "bannerStyle=tinted badgeStyle=solid chipStyle=tinted selectionStyle=tinted",
      under: "components.")
  }
}
