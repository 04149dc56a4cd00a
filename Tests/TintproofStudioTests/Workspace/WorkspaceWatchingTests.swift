import TestSupport
import Testing
import Tintproof
import TintproofStudio

@MainActor
struct WorkspaceWatchingTests {
  @Test func aBrokenSaveKeepsTheLastGoodTheme() async throws {
    let (desk, store) = (try Desk(), ThemeStore())
    let workspace = try desk.open(store: store)
    try desk.folder.write("acme.json", Desk.acme.replacing("#d9480f", with: "oops"))
    #expect(try await desk.sees { workspace.diskProblem?.location?.line == 3 })
    #expect(store.theme.light[.primary] == "#d9480f")
    try desk.folder.write("acme.json", Desk.acme.replacing("#d9480f", with: "navy"))
    #expect(try await desk.sees { store.theme.light[.primary] == "#000080" })
    #expect(workspace.diskProblem == nil && !workspace.isDirty)
  }

  @Test func aHalfWrittenFileIsNotBelievedAtFirstSight() throws {
    let (desk, store) = (try Desk(), ThemeStore())
    store.preview(try Theme(contentsOfFile: desk.path("acme.json")))
    try desk.folder.write("acme.json", "")
    let workspace = desk.start(store: store)
    workspace.editCurrentTheme()
    #expect(workspace.diskProblem == nil && workspace.path == desk.path("acme.json"))
  }

  @Test func unsavedEditsAreNotReplaced() async throws {
    let desk = try Desk()
    let workspace = try desk.open()
    try workspace.set(3, at: ["spacing", "md"])
    try desk.folder.write("acme.json", Desk.acme.replacing(": 2", with: ": 4"))
    #expect(try await desk.sees { workspace.hasChangedOnDisk })
    #expect(workspace.theme?.spacing.md == 3)
    workspace.reloadFromDisk()
    #expect(workspace.theme?.spacing.md == 4 && !workspace.isDirty && !workspace.hasChangedOnDisk)
    workspace.undo()
    #expect(workspace.theme?.spacing.md == 3)
  }

  @Test func aNewParentIsFollowedUnderUnsavedEdits() async throws {
    let desk = try Desk(["child.json": "{}", "far/acme.json": Desk.acme])
    let workspace = try desk.open("child.json")
    try workspace.set("far/acme.json", at: ["extends"])
    try desk.folder.write("far/acme.json", "{")
    #expect(try await desk.sees { workspace.diskProblem != nil })
    try workspace.set(8, at: ["spacing", "lg"])
    try desk.folder.write("far/acme.json", Desk.acme.replacing(": 2", with: ": 4"))
    #expect(try await desk.sees { workspace.theme?.spacing.md == 4 })
    #expect(workspace.theme?.spacing.lg == 8 && !workspace.hasChangedOnDisk)
    #expect(workspace.palette.map(\.isWritten) == [false])
  }

  @Test(arguments: [("later", "any.json"), ("new/later.json", "new/later.json")])
  func aMissingParentIsAwaited(reference: String, name: String) async throws {
    let desk = try Desk()
    let workspace = try desk.open()
    try desk.folder.write("acme.json", #"{"extends": "\#(reference)"}"#)
    #expect(try await desk.sees { workspace.diskProblem != nil })
    try desk.folder.write(name, #"{"id": "later", "spacing": {"md": 5}}"#)
    #expect(try await desk.sees { workspace.theme?.spacing.md == 5 })
  }
}
