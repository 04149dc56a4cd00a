import Testing
import TintproofStudio
import TintproofSystem
import TintproofTesting
import TintproofUI

@MainActor
struct HelpTests {
  private func open(_ keys: String, height: Int = 24) -> TestScreen {
    let store = ThemeStore()
    let workspace = Workspace(store: store, folders: [], environment: ProcessEnvironment())
    let screen = TestScreen(
      Studio(store: store, workspace: workspace), size: Size(width: 80, height: height),
      store: store)
    screen.type(keys)
    return screen
  }

  /// From the sidebar, the page, the theme picker, the editor's tokens, and its list of problems.
  @Test(
    arguments: [
      ("", "open"), ("\t", nil), ("p", "choose"), ("e", "change"), ("e\n#eee\n", "change"),
      ("e\n#eee\n[", "go to role"),
    ] as [(String, String?)])
  func theHelpListsEachKeyOnce(keys: String, enter: String?) {
    let rows = open(keys + "?", height: 40).frame.lines.map { String($0.dropFirst(7).prefix(66)) }
    let list = rows.drop { !$0.contains("Keys") }.dropFirst(2).prefix {
      $0.contains(where: \.isLetter)
    }
    let words = list.flatMap { $0.split(separator: "  ") }.map { $0.drop(while: \.isWhitespace) }
      .filter { !$0.isEmpty }
    let entries = stride(from: 1, to: words.count, by: 2).map {
      (key: words[$0 - 1], label: words[$0])
    }
    #expect(entries.count > 20 && Set(entries.map(\.key)).count == entries.count, "\(entries)")
    #expect(entries.contains { $0.key == "tab" })
    if let enter { #expect(entries.contains { $0.key == "enter" && $0.label == enter }) }
  }

  @Test(arguments: ["e\n#eee\n?", "nzz\n", ":"], [12, 22, 24])
  func aTallDialogLeavesTheHints(keys: String, height: Int) throws {
    let hints = try #require(open(keys, height: height).frame.lines.last)
    #expect(hints.contains("esc close") && !hints.contains("▔"), "\(hints)")
  }

  @Test func helpThatScrollsKeepsTwoColumns() {
    let lines = open("e\n#eee\n?").frame.lines
    #expect(lines.contains { $0.contains("change") && $0.contains("move") })
  }
}
