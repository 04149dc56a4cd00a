import TestSupport
import Testing
import Tintproof
import TintproofJSON
import TintproofStudio

@MainActor
struct WorkspaceEditingTests {
  @Test func aDragIsOneStepAndIsPreviewed() throws {
    let home = try TestHome()
    let store = ThemeStore()
    let workspace = try home.open(store: store)
    for step in 3...5 {
      try workspace.set(.integer(step), at: ["spacing", "md"], continuing: true)
    }
    workspace.endEdit()
    try workspace.set(6, at: ["spacing", "md"], continuing: true)
    workspace.undo()
    #expect(store.theme.spacing.md == 5)
    workspace.undo()
    #expect(!workspace.isDirty && !workspace.canUndo)
    workspace.redo()
    #expect(workspace.written(at: ["spacing", "md"]) == 5)
    try workspace.set(nil, at: ["spacing", "md"])
    #expect(!workspace.canRedo)
  }

  @Test(arguments: ["oragne", "{orange}", nil] as [JSONValue?])
  func anEditThatWouldNotLoadChangesNothing(value: JSONValue?) throws {
    let home = try TestHome()
    let workspace = try home.open()
    #expect(throws: WorkspaceError.self) { try workspace.set(value, at: ["palette", "orange"]) }
    #expect(!workspace.isDirty && !workspace.canUndo)
  }

  @Test func aRepairIsOneStep() throws {
    let workspace = TestHome.workspaceWithoutHome()
    try workspace.startTheme(id: " acme ", brand: Brand(primary: "#D9480F"))
    #expect(workspace.isDirty && workspace.theme?.light[.primary] == "#d9480f")
    try workspace.set("#eeeeee", at: ["light", "text"])
    #expect(try workspace.repair() > 0)
    #expect(!workspace.findings.contains { $0.severity == .error })
    workspace.undo()
    #expect(workspace.findings.contains { $0.severity == .error })
  }

  @Test(arguments: Theme.builtIn.map(\.id) + ["terminal"], [false, true])
  func aBuiltInThemeIsCopied(id: String, duplicates: Bool) throws {
    let store = ThemeStore()
    try store.selectTheme(id: id)
    var expected = store.baseTheme
    let workspace = TestHome.workspaceWithoutHome(store: store)
    if duplicates {
      try workspace.duplicateCurrentTheme(id: "my-\(id)")
    } else {
      workspace.editCurrentTheme()
    }
    let theme = try #require(workspace.theme)
    expected.id = "my-\(id)"
    expected.name = theme.name
    #expect(theme.resolvedJSON() == expected.resolvedJSON())
    #expect(workspace.isDirty == duplicates && workspace.path == nil)
  }

  @Test func theTerminalThemeGivesTheColorsThatItHasNow() throws {
    let store = ThemeStore()
    try store.selectTheme(id: "terminal")
    let scheme = TerminalScheme(background: "#002b36", foreground: "#eee8d5", ansi: [])
    store.setTerminalScheme(scheme)
    let workspace = TestHome.workspaceWithoutHome(store: store)
    workspace.editCurrentTheme()
    #expect(store.theme.id == "my-terminal" && store.theme.dark[.background] == "#002b36")
  }

  @Test func aFileNamedForItsParentDoesNotExtendItself() throws {
    let home = try TestHome(["forest.json": #"{"extends": "forest", "spacing": {"md": 7}}"#])
    let store = ThemeStore()
    try store.apply(Theme(contentsOfFile: home.path("forest.json")))
    let workspace = home.start(store: store)
    workspace.editCurrentTheme()
    try workspace.set(nil, at: ["spacing", "md"])
    #expect(workspace.path == home.path("forest.json"))
    #expect(workspace.theme?.spacing.md == Theme.forest.spacing.md)
  }
}
