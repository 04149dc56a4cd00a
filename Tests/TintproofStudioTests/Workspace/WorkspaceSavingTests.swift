import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofStudio
import TintproofSystem

@MainActor
struct WorkspaceSavingTests {
  @Test func onlyTheEditChangesAndALinkStays() throws {
    let home = try TestHome()
    try FileManager.default.createSymbolicLink(
      atPath: home.path("link.json"), withDestinationPath: "acme.json")
    let workspace = try home.open("link.json")
    try workspace.set(3, at: ["spacing", "md"])
    #expect(try workspace.save() == nil)
    #expect(try home.folder.read("acme.json") == TestHome.acme.replacing(": 2", with: ": 3"))
    #expect(File.isLink(home.path("link.json")) && !workspace.isDirty)
    #expect(!workspace.hasChangedOnDisk && workspace.canUndo)
  }

  @Test(
    arguments: [(nil, .changedOnDisk), ("~/other.json", .exists)]
      as [(String?, WorkspaceError.Kind)])
  func neitherVersionIsLost(typed: String?, kind: WorkspaceError.Kind) throws {
    let home = try TestHome()
    let name = typed.map(Path.name) ?? "acme.json"
    let workspace = try home.open()
    try workspace.set(3, at: ["spacing", "md"])
    try home.folder.write(name, "theirs")
    try home.folder.write(name + ".bak", "older")
    #expect(#expect(throws: WorkspaceError.self) { try workspace.save(to: typed) }?.kind == kind)
    #expect(try workspace.save(to: typed, overwriting: true) == home.path(name + ".2.bak"))
    #expect(try home.folder.read(name + ".2.bak") == "theirs")
    #expect(try Theme(contentsOfFile: home.path(name)).spacing.md == 3)
  }

  @Test(arguments: ["", "~", "~/new/", "~/acme.json/inner.json", "~/.", "~/a\0b"])
  func aFailedSaveKeepsTheEdits(typed: String) throws {
    let home = try TestHome()
    let workspace = try home.open()
    try workspace.set(3, at: ["spacing", "md"])
    #expect(throws: WorkspaceError.self) { try workspace.save(to: typed, overwriting: true) }
    #expect(workspace.isDirty && workspace.path == home.path("acme.json"))
  }

  @Test(
    arguments: ["./acme.json", "acme", "forest"], ["a/twin.json", "b/c/acme.json", "d/x.json"])
  func savedElsewhereItIsTheSameTheme(parent: String, name: String) throws {
    let home = try TestHome([
      "a/acme.json": TestHome.acme, "a/child.json": "{ /* Mine. */ \"extends\": \"\(parent)\" }",
      "d/acme.json": #"{"spacing": {"md": 9}}"#,
    ])
    let workspace = try home.open("a/child.json")
    let before = workspace.theme?.resolvedJSON()
    try workspace.set(8, at: ["spacing", "lg"])
    let edited = workspace.theme?.resolvedJSON()
    try workspace.save(to: "~/" + name)
    #expect(try Theme(contentsOfFile: home.path(name)).resolvedJSON() == edited)
    #expect(try home.folder.read(name).contains("/* Mine. */"))
    workspace.undo()
    #expect(workspace.theme?.resolvedJSON() == before && workspace.path == home.path(name))
  }

  @Test func savedOverItsParentItIsTheSameTheme() throws {
    let home = try TestHome(["acme.json": TestHome.acme, "child.json": #"{"extends": "acme"}"#])
    let workspace = try home.open("child.json")
    let before = workspace.theme?.resolvedJSON()
    try workspace.save(to: "~/acme.json", overwriting: true)
    #expect(try Theme(contentsOfFile: home.path("acme.json")).resolvedJSON() == before)
  }
}
