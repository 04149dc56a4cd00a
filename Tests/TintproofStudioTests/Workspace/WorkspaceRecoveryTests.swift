import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofStudio
import TintproofSystem

@MainActor
struct WorkspaceRecoveryTests {
  private static let state: String = ".local/state/tintproof/recovery"

  private func abandonEdit(of name: String = "acme.json", on home: TestHome) throws {
    let workspace = try home.open(name)
    try workspace.set(3, at: ["spacing", "md"])
    workspace.close(discardingChanges: false)
  }

  @Test func liveWorkIsWrittenUnaskedAndOfferedOnlyOnceItsRunIsGone() async throws {
    let home = try TestHome()
    var first: Workspace? = try home.open()
    try first?.set(3, at: ["spacing", "md"])
    let names = { (try? Folder.names(in: home.path(Self.state))) ?? [] }
    #expect(try await home.eventually { names().contains { $0.hasSuffix(".json") } })
    #expect(home.start().recoverable == nil)
    first = nil
    #expect(try await home.eventually { home.start().recoverable?.path == home.path("acme.json") })
  }

  @Test(arguments: [(String.Encoding.utf8, ""), (.utf8, "\u{feff}"), (.utf16, "")])
  func recoveredWorkSavesAsItWouldHave(encoding: String.Encoding, mark: String) throws {
    let home = try TestHome()
    let text = mark + TestHome.acme.replacing("\n", with: "\r\n")
    try home.folder.write("acme.json", bytes: try #require(text.data(using: encoding)))
    try abandonEdit(on: home)
    let workspace = home.start()
    #expect(home.start().recoverable == nil)
    workspace.recover()
    try workspace.save()
    workspace.close(discardingChanges: false)
    let expected = text.replacing(": 2", with: ": 3").data(using: encoding)
    #expect(FileManager.default.contents(atPath: home.path("acme.json")) == expected)
    #expect(try Folder.names(in: home.path(Self.state)) == [])
  }

  @Test func aChangeSinceTheKillIsNoticed() throws {
    let home = try TestHome()
    try abandonEdit(on: home)
    try home.folder.write("acme.json", "{}")
    let workspace = home.start()
    workspace.recover()
    #expect(workspace.hasChangedOnDisk && workspace.theme?.spacing.md == 3)
    #expect(throws: WorkspaceError.self) { try workspace.save() }
  }

  @Test func workOutlivesItsParent() throws {
    let home = try TestHome(["acme.json": TestHome.acme, "child.json": #"{"extends": "acme"}"#])
    try abandonEdit(of: "child.json", on: home)
    File.discard(home.path("acme.json"))
    let workspace = home.start()
    workspace.recover()
    #expect(workspace.theme?.light[.primary] == "#d9480f" && workspace.theme?.spacing.md == 3)
  }

  @Test func discardedWorkIsGoneAndOtherFilesAreLeft() throws {
    let others = ["cut.json": #"{"version": 1, "na"#, "newer.json": #"{"version": 2}"#]
    let home = try TestHome()
    try abandonEdit(on: home)
    for (name, text) in others { try home.folder.write("\(Self.state)/\(name)", text) }
    let workspace = try home.open()
    #expect(workspace.recoverable?.name == "acme")
    workspace.discardRecovery()
    try workspace.set(4, at: ["spacing", "md"])
    workspace.close(discardingChanges: true)
    let left = try Folder.names(in: home.path(Self.state)).filter { $0.hasSuffix(".json") }
    #expect(left == others.keys.sorted())
  }

  @Test(arguments: [false, true])
  func anUnusableHomeStopsNothing(isSet: Bool) throws {
    let home = try TestHome()
    let environment = ProcessEnvironment(isSet ? ["HOME": home.path("acme.json")] : [:])
    let workspace = Workspace(store: ThemeStore(), folders: [], environment: environment)
    try workspace.startTheme(id: "teal", brand: Brand(primary: "#008080"))
    try workspace.save(to: home.path("teal.json"))
    workspace.close(discardingChanges: false)
    #expect(try Theme(contentsOfFile: home.path("teal.json")).light[.primary] == "#008080")
  }

  @Test func workThatTheFirstReleaseKeptIsRestoredWhole() throws {
    let original =
      "{\n  // Ours.\n  \"name\": \"Acme\",\n  \"light\": { \"primary\": \"#d9480f\" }\n}\n"
    let home = try TestHome(["acme.json": original])
    let kept = try String(
      contentsOfFile: Checkout.root + "/Tests/Fixtures/Release1/unsaved-work.json", encoding: .utf8)
    try home.folder.write(
      "\(Self.state)/a.json", kept.replacing("/srv/themes", with: home.folder.path))
    let workspace = home.start()
    #expect(workspace.recoverable?.name == "Acme")
    workspace.recover()
    #expect(!workspace.hasChangedOnDisk)
    try workspace.save()
    workspace.close(discardingChanges: false)
    #expect(try home.folder.read("acme.json") == original.replacing("#d9480f", with: "#1864ab"))
  }
}
