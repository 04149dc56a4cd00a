import Foundation
import TestSupport
import Testing
import TintproofStudio
import TintproofTesting
import TintproofUI

/// The theme files of the folder that the studio was started in.
@MainActor
final class FolderTests {
  let home: TestHome

  init() throws {
    home = try TestHome([:])
  }

  func write(_ files: [String: String]) throws {
    for (name, text) in files { try home.folder.write(name, text) }
  }

  /// Starts the studio, and opens the picker once the folder has been read.
  func openPicker(store: ThemeStore = ThemeStore()) async throws -> TestScreen {
    let studio = Studio(store: store, workspace: home.start(store: store), folder: home.folder.path)
    let screen = TestScreen(studio, size: Size(width: 110, height: 24), store: store)
    screen.press("p")
    try await screen.wait { screen.text.contains("THIS FOLDER") }
    return screen
  }

  @Test func aFileIsPickedEditedAndSavedInPlace() async throws {
    try write(["acme.json": TestHome.acme])
    let screen = try await openPicker()
    screen.press(.end, .enter, "e", .enter)
    screen.type("teal\n")
    screen.press(.control("s"))
    #expect(try home.folder.read("acme.json") == TestHome.acme.replacing("{orange}", with: "teal"))
    screen.press("t")
    #expect(screen.store.theme.id == "standard")
    screen.press("T")
    #expect(screen.store.theme.light[.primary] == "#008080" && screen.showsEditor)
    screen.press("T")
    #expect(screen.store.theme.id == screen.store.registry.ids.last)
  }

  @Test func otherFilesAreLeftOutInSilence() async throws {
    try write([
      "acme.json": TestHome.acme, "package.json": #"{ "name": "shop", "version": "1.0.0" }"#,
      "tsconfig.json": #"{ "extends": "../base.json" }"#, "tenants.json": #"{ "a": "acme" }"#,
      "shoe.json": #"{ "name": "Runner", "brand": "Acme", "price": 80 }"#, "list.json": "[1]",
      "cut.json": #"{ "rows": ["#, "empty.json": "", "sub.json/inner.json": TestHome.acme,
      "huge.json": TestHome.acme + String(repeating: " ", count: ThemeLoader.sizeLimit),
    ])
    try #require(mkfifo(home.path("pipe.json"), 0o600) == 0)
    let screen = try await openPicker()
    #expect(screen.text.matches(of: /\w+\.json/).map(\.output) == ["acme.json"])
    #expect(screen.store.notices.isEmpty)
  }

  @Test(arguments: [
    ("{\n  \"light\": { \"primary\": \"oragne\" }\n}", "Line 2:"),
    ("{ \"light\": { \"primary\": ", "Line 1:"), (#"{ "extends": "frest" }"#, "frest"),
  ])
  func aBrokenThemeIsListedWithItsError(text: String, reason: String) async throws {
    try write(["acme.json": text])
    let screen = try await openPicker()
    #expect(!screen.text.contains(reason))
    screen.press(.end, .enter)
    #expect(screen.text.contains(reason) && screen.focused?.identifier == "choices")
  }

  @Test func aFileThatCannotBeReadIsListed() async throws {
    try FileManager.default.createSymbolicLink(
      atPath: home.path("acme.json"), withDestinationPath: "gone.json")
    let screen = try await openPicker()
    screen.press(.end)
    #expect(screen.text.contains("Cannot read it: no such file"))
  }

  @Test func aRejectedThemeIsMarkedAndCanBeRepaired() async throws {
    try write(["pale.json": ##"{ "light": { "text": "#eeeeee" } }"##])
    let screen = try await openPicker()
    #expect(screen.text.contains(/pale\.json +✗/))
    screen.press(.end, .enter, "f", .control("s"))
    #expect(try ThemeValidator().validate(Theme(contentsOfFile: home.path("pale.json"))).isValid)
  }

  @Test func aFileWithABuiltInIDIsListedBesideIt() async throws {
    try write(["forest.json": TestHome.acme])
    let screen = try await openPicker()
    screen.press(.end)
    #expect(screen.text.contains("also that of the built-in Forest"))
    screen.press(.enter)
    #expect(screen.frame.lines[0].contains("forest.json"))
    #expect(screen.store.theme.light[.primary] == "#d9480f")
    screen.press("t", "t")
    #expect(screen.store.theme == .forest && !screen.frame.lines[0].contains("forest.json"))
  }

  @Test func aCopyOfAFileIsEditedAsItself() async throws {
    let text = #"{ "id": "acme", "name": "Acme", "spacing": { "md": 3 } }"#
    try write(["a.json": text, "b.json": text])
    let screen = try await openPicker()
    screen.press(.end, .up, .enter, "e", "t", "e", .enter)
    screen.type("teal\n")
    screen.press(.control("s"))
    #expect(try home.folder.read("a.json") == text && home.folder.read("b.json").contains("teal"))
  }

  @Test func aRegisteredFileIsListedOnce() async throws {
    try write(["acme.json": TestHome.acme, "other.json": TestHome.acme])
    var registry = ThemeRegistry()
    try registry.register(Theme(contentsOfFile: home.path("acme.json")))
    let screen = try await openPicker(store: ThemeStore(registry: registry))
    #expect(screen.text.contains("other.json") && !screen.text.contains("acme.json"))
  }

  @Test func aLongListSaysThatItIsCut() async throws {
    let files = (100...300).map { ("t\($0).json", #"{ "spacing": { "md": 3 } }"#) }
    try write(Dictionary(uniqueKeysWithValues: files))
    let screen = try await openPicker()
    screen.press(.end)
    #expect(screen.text.contains("t299.json") && screen.text.contains("first 200 files"))
  }
}
