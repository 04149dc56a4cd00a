import Foundation
import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct LocalFilesTests {
  private let folder: TemporaryFolder
  private let chosen: Box<String?> = Box(nil)

  init() throws {
    folder = try TemporaryFolder()
  }

  private func screen(showing text: String) async throws -> TestScreen {
    let screen = TestScreen(FilePicker(in: folder.path) { chosen.value = $0 })
    try await screen.wait { screen.text.contains(text) }
    return screen
  }

  @Test func aLinkToAFolderOpensAndKeepsItsOwnPath() async throws {
    try folder.write("v2/plan.txt", "12345")
    symlink("v2", folder.path + "/current")
    let screen = try await screen(showing: "▸ current/")
    screen.press(.enter)
    try await screen.wait { screen.text.contains("5 B") }
    screen.press(.enter)
    try await screen.wait { chosen.value == folder.path + "/current/plan.txt" }
  }

  @Test(arguments: [("gone", "It does not exist"), ("link", "Its links go round in a loop.")])
  func aBrokenLinkCannotBeChosenOrOpened(target: String, reason: String) async throws {
    symlink(target, folder.path + "/link")
    let screen = try await screen(showing: "broken link")
    screen.press(.enter)
    try await screen.wait { screen.text.contains("This link leads nowhere.") }
    screen.type("link/")
    try await screen.wait { screen.text.contains(reason) }
    #expect(chosen.value == nil)
  }

  @Test func aFileThatWasRemovedIsNotChosen() async throws {
    let path = try folder.write("draft.txt", "")
    let screen = try await screen(showing: "draft.txt")
    unlink(path)
    screen.press(.enter)
    try await screen.wait { screen.text.contains("Nothing to choose here") }
    #expect(chosen.value == nil && screen.text.contains("“draft.txt” is not in this folder."))
  }

  @Test(.enabled(if: geteuid() != 0, "The superuser can read every folder."))
  func aFolderWithoutPermissionSaysSo() async throws {
    mkdir(folder.path + "/private", 0)
    let screen = try await screen(showing: "private/")
    screen.press(.enter)
    try await screen.wait { screen.text.contains("You do not have permission") }
  }

  @Test func controlCharactersInANameAreShownAndKept() async throws {
    let path = try folder.write("a\u{1b}[2J\n\u{202e}b", "")
    let screen = try await screen(showing: "a␛[2J␊\u{fffd}b")
    screen.press(.enter)
    try await screen.wait { chosen.value == path }
  }

  #if os(Linux)
    @Test func aNameThatIsNotUTF8CanBeChosenAndOpened() async throws {
      let bytes = (Array((folder.path + "/caf").utf8) + [0xe9, 0]).map {
        CChar(truncatingIfNeeded: $0)
      }
      close(open(bytes, O_CREAT | O_WRONLY, 0o600))
      defer { unlink(bytes) }
      let screen = try await screen(showing: "caf\u{fffd}")
      screen.press(.enter)
      try await screen.wait { chosen.value != nil }
      #expect(chosen.value.map(FileSource.cString(forLocalPath:)) == bytes)
    }
  #endif
}
