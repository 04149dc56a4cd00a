import Foundation
import TestSupport
import Testing

struct StudioCommandTests {
  @Test(arguments: [("acme.json", true), ("other.json", false)])
  func aBrokenFileMentionsOnlyItsOwnUnsavedWork(name: String, isMentioned: Bool) async throws {
    var sandbox = try Sandbox([name: "{ nonsense"])
    sandbox.environment["XDG_STATE_HOME"] = "@"
    let kept = try String(
      contentsOfFile: Checkout.root + "/Tests/Fixtures/Release1/unsaved-work.json", encoding: .utf8
    ).replacing("/srv/themes", with: sandbox.folder.path)
    try sandbox.folder.write("tintproof/recovery/a.json", kept)
    let outcome = await sandbox.run("@/\(name)")
    #expect(outcome.status == 1)
    #expect(outcome.errors.contains("note: your unsaved work on it is kept") == isMentioned)
    #expect(try sandbox.folder.read("tintproof/recovery/a.json") == kept)
  }
}
