import TestSupport
import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct SnapshotsTests {
  let folder: TemporaryFolder
  let snapshots: Snapshots

  init() throws {
    folder = try TemporaryFolder()
    snapshots = Snapshots(folder: folder.path, record: false)
  }

  @Test func aMissingSnapshotFailsAndIsNotRecorded() {
    let failure = #expect(throws: TestFailure.self) { try snapshots.assert("a\n", named: "one") }
    #expect(failure?.description.contains("TINTPROOF_RECORD=1") == true)
    #expect((try? folder.read("one.txt")) == nil)
  }

  @Test func aDifferenceShowsOnlyTheChangedLines() throws {
    try folder.write("one.txt", "same\r\nold\r\n")
    try snapshots.assert("same\nold\n", named: "one")
    let failure = #expect(throws: TestFailure.self) {
      try snapshots.assert("same\nnew\n", named: "one")
    }
    #expect(failure?.description.contains("):\n   2 - old\n   2 + new\n") == true)
  }

  @Test func aLongDifferenceIsCutAndSaysSo() throws {
    try folder.write("one.txt", "")
    let rows = String(repeating: String(repeating: "─", count: 80) + "\n", count: 100)
    let failure = #expect(throws: TestFailure.self) { try snapshots.assert(rows, named: "one") }
    let text = try #require(failure).description
    #expect(text.utf8.count < 3_000 && text.contains("   1 + ─"))
    #expect(text.contains("more lines\nIf that is right"))
  }

  @Test func textWithCarriageReturnsMatchesItsOwnRecording() throws {
    try Snapshots(folder: folder.path, record: true).assert("a\r\nb\r\n", named: "one")
    try snapshots.assert("a\r\nb\r\n", named: "one")
  }

  @Test func aChangedStyleAloneFails() throws {
    try Snapshots(folder: folder.path, record: true).assert(Text("Due"), named: "due")
    try snapshots.assert(Text("Due"), named: "due")
    #expect(try folder.read("due/standard-dark-80x24.txt").contains("|Due "))
    #expect(throws: TestFailure.self) { try snapshots.assert(Text("Due").bold(), named: "due") }
  }

  @Test func anUnusedSnapshotFails() throws {
    for name in ["a.txt", "pages/b.txt", "pages/c.txt"] { try folder.write(name, "") }
    try snapshots.assertNoOrphans(besides: ["a", "pages"])
    let failure = #expect(throws: TestFailure.self) {
      try snapshots.assertNoOrphans(besides: ["a", "pages/b"])
    }
    #expect(failure?.description.hasSuffix("\npages/c.txt") == true)
  }

  @Test func anUnreadableCellIsNamed() {
    var theme = Theme.standard
    theme.light[.background] = "#ffffff"
    theme.light[.text] = "#777777"
    let failure = #expect(throws: TestFailure.self) {
      try TestScreen(Text(" x").theme(theme)).assertReadable()
    }
    #expect(failure?.description.hasPrefix("\"x\" at row 1, column 2 is 4.47:1") == true)
  }
}
