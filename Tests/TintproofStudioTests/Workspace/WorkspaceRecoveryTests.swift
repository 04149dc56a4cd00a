import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofStudio
import TintproofSystem

@MainActor
struct WorkspaceRecoveryTests {
  private static let state: String = ".local/state/tintproof/recovery"

  private func abandonEdit(of name: String = "acme.json", on desk: Desk) throws {
    let workspace = try desk.open(name)
    try workspace.set(3, at: ["spacing", "md"])
    workspace.close(discardingChanges: false)
  }

  @Test func liveWorkIsWrittenUnaskedAndOfferedOnlyOnceItsRunIsGone() async throws {
    let desk = try Desk()
    var first: Workspace? = try desk.open()
    try first?.set(3, at: ["spacing", "md"])
    let names = { (try? Folder.names(in: desk.path(Self.state))) ?? [] }
    #expect(try await desk.sees { names().contains { $0.hasSuffix(".json") } })
    #expect(desk.start().recoverable == nil)
    first = nil
    #expect(try await desk.sees { desk.start().recoverable?.path == desk.path("acme.json") })
  }

  @Test(arguments: [(String.Encoding.utf8, ""), (.utf8, "\u{feff}"), (.utf16, "")])
  func recoveredWorkSavesAsItWouldHave(encoding: String.Encoding, mark: String) throws {
    let desk = try Desk()
    let text = mark + Desk.acme.replacing("\n", with: "\r\n")
    try desk.folder.write("acme.json", bytes: try #require(text.data(using: encoding)))
    try abandonEdit(on: desk)
    let workspace = desk.start()
    #expect(desk.start().recoverable == nil)
    workspace.recover()
    try workspace.save()
    workspace.close(discardingChanges: false)
    let expected = text.replacing(": 2", with: ": 3").data(using: encoding)
    #expect(FileManager.default.contents(atPath: desk.path("acme.json")) == expected)
    #expect(try Folder.names(in: desk.path(Self.state)) == [])
  }

  @Test func aChangeSinceTheKillIsNoticed() throws {
    let desk = try Desk()
    try abandonEdit(on: desk)
    try desk.folder.write("acme.json", "{}")
    let workspace = desk.start()
    workspace.recover()
    #expect(workspace.hasChangedOnDisk && workspace.theme?.spacing.md == 3)
    #expect(throws: WorkspaceError.self) { try workspace.save() }
  }

  @Test func workOutlivesItsParent() throws {
    let desk = try Desk(["acme.json": Desk.acme, "child.json": #"{"extends": "acme"}"#])
    try abandonEdit(of: "child.json", on: desk)
    File.discard(desk.path("acme.json"))
    let workspace = desk.start()
    workspace.recover()
    #expect(workspace.theme?.light[.primary] == "#d9480f" && workspace.theme?.spacing.md == 3)
  }

  @Test func discardedWorkIsGoneAndOtherFilesAreLeft() throws {
    let others = ["cut.json": #"{"version": 1, "na"#, "newer.json": #"{"version": 2}"#]
    let desk = try Desk()
    try abandonEdit(on: desk)
    for (name, text) in others { try desk.folder.write("\(Self.state)/\(name)", text) }
    let workspace = try desk.open()
    #expect(workspace.recoverable?.name == "acme")
    workspace.discardRecovery()
    try workspace.set(4, at: ["spacing", "md"])
    workspace.close(discardingChanges: true)
    let left = try Folder.names(in: desk.path(Self.state)).filter { $0.hasSuffix(".json") }
    #expect(left == others.keys.sorted())
  }

  @Test(arguments: [false, true])
  func anUnusableHomeStopsNothing(isSet: Bool) throws {
    let desk = try Desk()
    let environment = ProcessEnvironment(isSet ? ["HOME": desk.path("acme.json")] : [:])
    let workspace = Workspace(store: ThemeStore(), folders: [], environment: environment)
    try workspace.startTheme(id: "teal", brand: "teal")
    try workspace.save(to: desk.path("teal.json"))
    workspace.close(discardingChanges: false)
    #expect(try Theme(contentsOfFile: desk.path("teal.json")).light[.primary] == "#008080")
  }

  @Test func workThatTheFirstReleaseKeptIsRestoredWhole() throws {
    let original =
      "{\n  // Ours.\n  \"name\": \"Acme\",\n  \"light\": { \"primary\": \"#d9480f\" }\n}\n"
    let desk = try Desk(["acme.json": original])
    let kept = try String(
      contentsOfFile: Checkout.root + "/Tests/Fixtures/Release1/unsaved-work.json", encoding: .utf8)
    try desk.folder.write(
      "\(Self.state)/a.json", kept.replacing("/srv/themes", with: desk.folder.path))
    let workspace = desk.start()
    #expect(workspace.recoverable?.name == "Acme")
    workspace.recover()
    #expect(!workspace.hasChangedOnDisk)
    try workspace.save()
    workspace.close(discardingChanges: false)
    #expect(try desk.folder.read("acme.json") == original.replacing("#d9480f", with: "#1864ab"))
  }
}
