import TestSupport
import Testing
import TintproofStudio
import TintproofTesting
import TintproofUI

@MainActor
struct ExportFormTests {
  let home: TestHome
  let screen: TestScreen

  init() throws {
    let store = ThemeStore()
    home = try TestHome(["acme.json": TestHome.acme, "old.css": "mine"])
    screen = TestScreen(Studio(store: store, workspace: try home.open(store: store)), store: store)
  }

  /// Types over the file's name, with the focus in its field.
  func submit(_ file: String) {
    screen.press(.end, .control("u"))
    screen.type(file + "\n")
  }

  @Test func theFileNameFollowsTheFormatAndTheMode() throws {
    screen.press("x")
    #expect(try screen.control("File").value == "acme.css")
    screen.type("\nkit\n\t\nl\n\t")
    #expect(try screen.control("File").value == "acme-light.conf")
    submit("~/kitty/acme.conf")
    #expect(try home.folder.read("kitty/acme.conf").contains("url_color #"))
    #expect(try home.folder.read("kitty/acme.conf").contains("A light theme"))
    #expect(screen.text.contains("Exported"))
  }

  @Test func itFindsFormatsByGroupAndSaysWhereTheFileGoes() throws {
    screen.press("x")
    screen.type("\nterminals")
    #expect(screen.text.contains("Terminals: ghostty") && !screen.text.contains("dtcg"))
    screen.type(" gho\n")
    #expect(screen.text.contains("~/.config/ghostty/themes/acme"))
  }

  @Test func itAsksBeforeReplacingAFile() throws {
    screen.press("x", .tab)
    submit("~/old.css")
    #expect(try screen.text.contains("already exists") && home.folder.read("old.css") == "mine")
    screen.press(.enter)
    #expect(
      try screen.control("File").value == "~/old.css" && home.folder.read("old.css") == "mine")
    screen.press(.enter, .tab, .enter)
    #expect(try home.folder.read("old.css").contains("--color-primary: #d9480f;"))
  }

  @Test func itNeverReplacesTheThemesOwnFile() throws {
    screen.press("x", .tab)
    submit("~/acme.json")
    #expect(try screen.text.contains("own file") && home.folder.read("acme.json") == TestHome.acme)
  }
}
