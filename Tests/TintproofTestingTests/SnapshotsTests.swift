import TestSupport
import Testing
import Tintproof
import TintproofRender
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

  /// The page that is written when `drawn` is compared with `stored`.
  private func report(stored: String, drawn: some View) throws -> String {
    try folder.write("App/Snapshots/one.txt", stored)
    var snapshots = Snapshots(folder: folder.path + "/App/Snapshots", record: false)
    snapshots.reportFolder = folder.path + "/reports"
    let failure = #expect(throws: TestFailure.self) {
      try snapshots.assert(frame(of: drawn), named: "one")
    }
    #expect(failure?.description.contains("See it in \(folder.path)/reports/App/one.html") == true)
    return try folder.read("reports/App/one.html")
  }

  private func frame(of view: some View) -> Frame {
    TestScreen(view, size: Size(width: 12, height: 1)).frame
  }

  @Test func aReportDrawsTheStoredScreenAndMarksTheChange() throws {
    let stored = frame(of: Text("漢 <script>").bold().foreground(.link)).snapshot
    let page = try report(stored: stored, drawn: Text("漢 <scrape>").bold().foreground(.link))
    let pictures = page.split(separator: "<svg").dropFirst()
    let face = ##"<g fill="\##(Theme.standard.light[.link])" font-weight="bold">"##
    #expect(pictures.count == 2 && pictures.allSatisfy { $0.contains(face) })
    #expect(pictures.first?.contains(">&lt;script&gt;</text>") == true && !page.contains("<scr"))
    // Columns 7 to 9 differ, and cover x 82 to 112.
    #expect(pictures.allSatisfy { $0.contains(#"d="M80 11h34v22h-34z""#) })
  }

  @Test(arguments: ["", "notes\n", "|ab|\n\n|t|\n\nt text on background\n", "|a|\n\n|?|\n\nt\n"])
  func aReportSaysIfTheStoredFileIsNotAScreen(stored: String) throws {
    #expect(try report(stored: stored, drawn: Text("a")).contains("is not a screen"))
  }

  @Test func aReportGoesWhenItsSnapshotPasses() throws {
    _ = try report(stored: "", drawn: Text("a"))
    var snapshots = Snapshots(folder: folder.path + "/App/Snapshots", record: false)
    snapshots.reportFolder = folder.path + "/reports"
    try snapshots.assert("", named: "one")
    #expect((try? folder.read("reports/App/one.html")) == nil)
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
