import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofJSON

@Suite struct FileSettingsTests {
  let folder: TemporaryFolder
  let name: String = "tintproof/settings/notes.json"

  init() throws {
    folder = try TemporaryFolder()
  }

  private func start(_ app: String = "notes") -> ThemeStore {
    ThemeStore(appName: app, environment: ["XDG_CONFIG_HOME": folder.path])
  }

  @Test func eachAppKeepsItsOwnChoices() throws {
    let first = start()
    let second = start()
    try first.selectTheme(id: "forest")
    second.setAppearance(.dark)
    #expect(start().theme.id == "forest" && start().appearance == .dark && start().notices == [])
    #expect(start("mail").theme.id == "standard")
  }

  @Test func aSaveWaitsForOneThatIsSlow() throws {
    let settings = FileSettings(path: folder.path + "/" + name)
    let done = DispatchSemaphore(value: 0)
    try settings.update { slow in
      Thread.detachNewThread {
        try? settings.update { $0.appearance = .dark }
        done.signal()
      }
      // It ends early only if the other save did not wait.
      if done.wait(timeout: .now() + 2) == .success { done.signal() }
      slow.themeID = "forest"
    }
    done.wait()
    #expect(try settings.load() == Settings(themeID: "forest", appearance: .dark))
  }

  @Test func keepsWhatANewerVersionWrote() throws {
    try folder.write(name, #"{"version": 2, "appearance": "dusk", "density": [1]}"#)
    try start().selectTheme(id: "forest")
    let expected: JSONValue = [
      "version": 2, "appearance": "dusk", "density": [1], "theme": "forest",
    ]
    #expect(try folder.read(name) == expected.text() + "\n")
  }

  @Test(arguments: [#"{"theme": "for"#, "", "[]", #"{"theme": 3}"#])
  func aDamagedFileIsSetAside(text: String) throws {
    try folder.write(name, text)
    try folder.write(name + ".damaged", "earlier")
    let store = start()
    #expect(store.notices.count == 1 && store.notices[0].contains("notes.json.damaged-2"))
    try store.selectTheme(id: "forest")
    #expect(try folder.read(name + ".damaged-2") == text)
    #expect(try folder.read(name + ".damaged") == "earlier")
    #expect(start().theme.id == "forest")
  }

  @Test func aFailedSaveIsANoticeAndTheChoiceStands() throws {
    try folder.write("tintproof", "a file where the folder should be")
    let store = start()
    try store.selectTheme(id: "forest")
    #expect(store.theme.id == "forest" && store.notices.last?.contains("not saved") == true)
  }

  @Test func oneBadThemeDoesNotStopStartUp() throws {
    try folder.write("tintproof/themes/acme.json", ThemeFileTests.acme)
    try folder.write("tintproof/themes/faint.json", #"{"light": {"text": "white"}}"#)
    let store = start()
    #expect(store.registry.ids.last == "acme")
    #expect(store.notices.count == 1 && store.notices[0].contains("faint.json:1:20"))
  }

  @Test func worksWithoutAHome() {
    #expect(ThemeStore(appName: "notes", environment: [:]).notices.count == 1)
  }
}
