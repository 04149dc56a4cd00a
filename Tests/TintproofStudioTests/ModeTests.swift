import Testing
import TintproofStudio
import TintproofTesting
import TintproofUI

/// The editor is beside the page only while the page shows the draft.
@MainActor
struct ModeTests {
  let home: TestHome

  init() throws {
    home = try TestHome()
  }

  func openEditor(store: ThemeStore) throws -> (screen: TestScreen, workspace: Workspace) {
    let workspace = try home.open(store: store)
    let studio = Studio(store: store, workspace: workspace)
    let screen = TestScreen(studio, size: Size(width: 130, height: 30), store: store)
    screen.press("e")
    try #require(screen.showsEditor)
    return (screen, workspace)
  }

  @Test func theEditorClosesForAnotherThemeAndComesBackWithTheEditedDraft() throws {
    let store = ThemeStore()
    let (screen, _) = try openEditor(store: store)
    screen.type("\nteal\nt")
    #expect(!screen.showsEditor && store.theme.id == "standard" && !screen.text.contains("unsaved"))
    screen.press("T")
    #expect(screen.showsEditor && store.theme.light[.primary] == "#008080")
    screen.press("p", .down)
    #expect(!screen.showsEditor)
    screen.press(.escape)
    #expect(screen.showsEditor && screen.text.contains("unsaved"))
  }

  @Test func aClosedEditorStaysClosedWhenTheDraftComesBack() throws {
    let store = ThemeStore()
    let (screen, _) = try openEditor(store: store)
    screen.press("e", "t", "T")
    #expect(!screen.showsEditor && store.theme.id == "acme")
  }

  @Test func onlyAChangeOfThemeThroughTheStoreLeavesTheDraft() async throws {
    let store = ThemeStore()
    let (screen, _) = try openEditor(store: store)
    screen.type("\nteal\n")
    store.setAppearance(.dark)
    store.setContrast(.high)
    try await screen.wait { screen.text.contains("lifted") }
    #expect(screen.showsEditor)
    try await Task.detached { try store.selectTheme(id: "forest") }.value
    try await screen.wait { !screen.showsEditor }
    screen.press("e")
    #expect(screen.showsEditor && screen.text.contains("Back to acme"))
  }

  @Test func aRegisteredThemeThatIsTheDraftIsListedOnce() throws {
    var registry = ThemeRegistry()
    try registry.register(Theme(contentsOfFile: home.path("acme.json")))
    let store = ThemeStore(registry: registry)
    let (screen, _) = try openEditor(store: store)
    var editorStates: [Bool] = []
    for _ in registry.ids {
      screen.press("t")
      editorStates.append(screen.showsEditor)
    }
    #expect(editorStates == registry.ids.dropLast().map { _ in false } + [true])
  }
}

extension TestScreen {
  var showsEditor: Bool { controls.contains { $0.identifier == "tokens" && !$0.frame.isEmpty } }
}
