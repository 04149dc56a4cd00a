import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofStudio
import TintproofSystem

@MainActor
struct WorkspaceSavingTests {
  @Test func onlyTheEditChangesAndALinkStays() throws {
    let desk = try Desk()
    try FileManager.default.createSymbolicLink(
      atPath: desk.path("link.json"), withDestinationPath: "acme.json")
    let workspace = try desk.open("link.json")
    try workspace.set(3, at: ["spacing", "md"])
    #expect(try workspace.save() == nil)
    #expect(try desk.folder.read("acme.json") == Desk.acme.replacing(": 2", with: ": 3"))
    #expect(File.isLink(desk.path("link.json")) && !workspace.isDirty)
    #expect(!workspace.hasChangedOnDisk && workspace.canUndo)
  }

  @Test(
    arguments: [(nil, .changedOnDisk), ("~/other.json", .exists)]
      as [(String?, WorkspaceError.Kind)])
  func neitherVersionIsLost(typed: String?, kind: WorkspaceError.Kind) throws {
    let desk = try Desk()
    let name = typed.map(Path.name) ?? "acme.json"
    let workspace = try desk.open()
    try workspace.set(3, at: ["spacing", "md"])
    try desk.folder.write(name, "theirs")
    try desk.folder.write(name + ".bak", "older")
    #expect(#expect(throws: WorkspaceError.self) { try workspace.save(to: typed) }?.kind == kind)
    #expect(try workspace.save(to: typed, overwriting: true) == desk.path(name + ".2.bak"))
    #expect(try desk.folder.read(name + ".2.bak") == "theirs")
    #expect(try Theme(contentsOfFile: desk.path(name)).spacing.md == 3)
  }

  @Test(arguments: ["", "~", "~/new/", "~/acme.json/inner.json", "~/.", "~/a\0b"])
  func aFailedSaveKeepsTheEdits(typed: String) throws {
    let desk = try Desk()
    let workspace = try desk.open()
    try workspace.set(3, at: ["spacing", "md"])
    #expect(throws: WorkspaceError.self) { try workspace.save(to: typed, overwriting: true) }
    #expect(workspace.isDirty && workspace.path == desk.path("acme.json"))
  }

  @Test(
    arguments: ["./acme.json", "acme", "forest"], ["a/twin.json", "b/c/acme.json", "d/x.json"])
  func savedElsewhereItIsTheSameTheme(parent: String, name: String) throws {
    let desk = try Desk([
      "a/acme.json": Desk.acme, "a/child.json": "{ /* Mine. */ \"extends\": \"\(parent)\" }",
      "d/acme.json": #"{"spacing": {"md": 9}}"#,
    ])
    let workspace = try desk.open("a/child.json")
    let before = workspace.theme?.resolvedJSON()
    try workspace.set(8, at: ["spacing", "lg"])
    let edited = workspace.theme?.resolvedJSON()
    try workspace.save(to: "~/" + name)
    #expect(try Theme(contentsOfFile: desk.path(name)).resolvedJSON() == edited)
    #expect(try desk.folder.read(name).contains("/* Mine. */"))
    workspace.undo()
    #expect(workspace.theme?.resolvedJSON() == before && workspace.path == desk.path(name))
  }

  @Test func savedOverItsParentItIsTheSameTheme() throws {
    let desk = try Desk(["acme.json": Desk.acme, "child.json": #"{"extends": "acme"}"#])
    let workspace = try desk.open("child.json")
    let before = workspace.theme?.resolvedJSON()
    try workspace.save(to: "~/acme.json", overwriting: true)
    #expect(try Theme(contentsOfFile: desk.path("acme.json")).resolvedJSON() == before)
  }
}
