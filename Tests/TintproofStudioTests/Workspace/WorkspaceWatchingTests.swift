import TestSupport
import Testing
import Tintproof
import TintproofStudio

@MainActor
struct WorkspaceWatchingTests {
  @Test func aBrokenSaveKeepsTheLastGoodTheme() async throws {
    let home = try TestHome()
    let store = ThemeStore()
    let workspace = try home.open(store: store)
    try home.folder.write("acme.json", TestHome.acme.replacing("#d9480f", with: "oops"))
    #expect(try await home.eventually { workspace.diskProblem?.location?.line == 3 })
    #expect(store.theme.light[.primary] == "#d9480f")
    try home.folder.write("acme.json", TestHome.acme.replacing("#d9480f", with: "navy"))
    #expect(try await home.eventually { store.theme.light[.primary] == "#000080" })
    #expect(workspace.diskProblem == nil && !workspace.isDirty)
  }

  @Test func aHalfWrittenFileIsNotBelievedAtFirstSight() throws {
    let home = try TestHome()
    let store = ThemeStore()
    store.preview(try Theme(contentsOfFile: home.path("acme.json")))
    try home.folder.write("acme.json", "")
    let workspace = home.start(store: store)
    workspace.editCurrentTheme()
    #expect(workspace.diskProblem == nil && workspace.path == home.path("acme.json"))
  }

  @Test func unsavedEditsAreNotReplaced() async throws {
    let home = try TestHome()
    let workspace = try home.open()
    try workspace.set(3, at: ["spacing", "md"])
    try home.folder.write("acme.json", TestHome.acme.replacing(": 2", with: ": 4"))
    #expect(try await home.eventually { workspace.hasChangedOnDisk })
    #expect(workspace.theme?.spacing.md == 3)
    workspace.reloadFromDisk()
    #expect(workspace.theme?.spacing.md == 4 && !workspace.isDirty && !workspace.hasChangedOnDisk)
    workspace.undo()
    #expect(workspace.theme?.spacing.md == 3)
  }

  @Test func aNewParentIsFollowedUnderUnsavedEdits() async throws {
    let home = try TestHome(["child.json": "{}", "far/acme.json": TestHome.acme])
    let workspace = try home.open("child.json")
    try workspace.set("far/acme.json", at: ["extends"])
    try home.folder.write("far/acme.json", "{")
    #expect(try await home.eventually { workspace.diskProblem != nil })
    try workspace.set(8, at: ["spacing", "lg"])
    try home.folder.write("far/acme.json", TestHome.acme.replacing(": 2", with: ": 4"))
    #expect(try await home.eventually { workspace.theme?.spacing.md == 4 })
    #expect(workspace.theme?.spacing.lg == 8 && !workspace.hasChangedOnDisk)
    #expect(workspace.palette.map(\.isWritten) == [false])
  }

  @Test(arguments: [("later", "any.json"), ("new/later.json", "new/later.json")])
  func aMissingParentIsAwaited(reference: String, name: String) async throws {
    let home = try TestHome()
    let workspace = try home.open()
    try home.folder.write("acme.json", #"{"extends": "\#(reference)"}"#)
    #expect(try await home.eventually { workspace.diskProblem != nil })
    try home.folder.write(name, #"{"id": "later", "spacing": {"md": 5}}"#)
    #expect(try await home.eventually { workspace.theme?.spacing.md == 5 })
  }
}
