import TestSupport
import Testing
import Tintproof
import TintproofJSON
import TintproofStudio

@MainActor
struct WorkspaceEditingTests {
  @Test func aDragIsOneStepAndIsPreviewed() throws {
    let (desk, store) = (try Desk(), ThemeStore())
    let workspace = try desk.open(store: store)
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
    let desk = try Desk()
    let workspace = try desk.open()
    #expect(throws: WorkspaceError.self) { try workspace.set(value, at: ["palette", "orange"]) }
    #expect(!workspace.isDirty && !workspace.canUndo)
  }

  @Test func aRepairIsOneStep() throws {
    let workspace = Desk.homeless()
    try workspace.startTheme(id: " acme ", brand: "D9480F")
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
    let workspace = Desk.homeless(store: store)
    if duplicates {
      try workspace.duplicateCurrentTheme(id: "my-\(id)")
    } else {
      workspace.editCurrentTheme()
    }
    let theme = try #require(workspace.theme)
    (expected.id, expected.name) = ("my-\(id)", theme.name)
    #expect(theme.resolvedJSON() == expected.resolvedJSON())
    #expect(workspace.isDirty == duplicates && workspace.path == nil)
  }

  @Test func theTerminalThemeGivesTheColorsThatItHasNow() throws {
    let store = ThemeStore()
    try store.selectTheme(id: "terminal")
    let scheme = TerminalScheme(background: "#002b36", foreground: "#eee8d5", ansi: [])
    store.setTerminalScheme(scheme)
    let workspace = Desk.homeless(store: store)
    workspace.editCurrentTheme()
    #expect(store.theme.id == "my-terminal" && store.theme.dark[.background] == "#002b36")
  }

  @Test func aFileNamedForItsParentDoesNotExtendItself() throws {
    let desk = try Desk(["forest.json": #"{"extends": "forest", "spacing": {"md": 7}}"#])
    let store = ThemeStore()
    try store.apply(Theme(contentsOfFile: desk.path("forest.json")))
    let workspace = desk.start(store: store)
    workspace.editCurrentTheme()
    try workspace.set(nil, at: ["spacing", "md"])
    #expect(workspace.path == desk.path("forest.json"))
    #expect(workspace.theme?.spacing.md == Theme.forest.spacing.md)
  }
}
