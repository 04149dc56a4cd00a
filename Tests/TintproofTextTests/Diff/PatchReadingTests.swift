import TestSupport
import Testing
import TintproofText

struct PatchReadingTests {
  static let sample: String = """
    diff --git a/server.toml b/server.toml
    index 1111111..2222222 100644
    --- a/server.toml
    +++ b/server.toml
    @@ -4,4 +4,5 @@ [http]
     host = "::"
    \u{20}
    -port = 80
    +port = 443
    +tls = true
     workers = 4

    """

  @Test func numbersTheLinesOfBothSides() throws {
    let file = try #require(Patch(Self.sample).files.first)
    let hunk = try #require(file.hunks.first)
    #expect(file.path == "server.toml" && file.status == .modified)
    #expect(file.addedCount == 2 && file.removedCount == 1)
    #expect(hunk.heading == "[http]" && hunk.oldLines == 4..<8 && hunk.newLines == 4..<9)
    #expect(hunk.lines.map(\.oldNumber) == [4, 5, 6, nil, nil, 7])
    #expect(hunk.lines.map(\.newNumber) == [4, 5, nil, 6, 7, 8])
    #expect(hunk.lines.map(\.kind) == [.context, .context, .removed, .added, .added, .context])
  }

  @Test(arguments: [
    "\u{feff}" + sample, sample.replacing("\n", with: "\r\n"), String(sample.dropLast()),
    sample.replacing("\n \n", with: "\n\n"), "\n\n" + sample + "\n \n",
    sample.replacing("\n \n", with: "\n\n").replacing("\n", with: "\r\n"),
  ])
  func aPatchReadsTheSameHoweverItWasSaved(text: String) throws {
    #expect(try Patch(text) == Patch(Self.sample))
  }

  @Test func aLineKeepsItsOwnCarriageReturnAndEscapes() throws {
    let patch = try Patch("@@ -1 +1 @@\n-a\r\n+\u{1b}[31ma\r\n\\ Kein Zeilenumbruch am Dateiende\n")
    let lines = try #require(patch.files.first?.hunks.first).lines
    #expect(lines.map(\.text) == ["a", "\u{1b}[31ma\r"])
    #expect(lines.map(\.ending) == [.crlf, .missing])
  }

  @Test func linesThatLookLikeHeadersStayInTheirHunk() throws {
    let patch = try Patch("--- a/q.sql\n+++ b/q.sql\n@@ -1 +1 @@\n--- old\n+++ new\n")
    #expect(patch.files.map(\.path) == ["q.sql"])
    #expect(patch.files.first?.hunks.first?.lines.map(\.text) == ["-- old", "++ new"])
  }

  @Test func textWithNoDiffIsKept() throws {
    let patch = try Patch("commit 4f2a\n\n    Start the release\n")
    #expect(patch.files.isEmpty)
    #expect(patch.trailingText == ["commit 4f2a", "", "    Start the release"])
    #expect(try Patch("") == Patch(files: []))
  }

  @Test(arguments: [
    ("@@ -1,3 +1,3 @@\n a\n", 2, "ends 2 lines early"),
    ("@@ -1,2 +1,2 @@\n a\n@@ -9 +9 @@\n a\n", 3, "ends 1 line early"),
    ("@@ -1 +1 @@\n-a\n+b\n+c\n", 4, "more lines"),
    ("@@ -1 +1,2 @@\n-a\n-b\n+c\n", 3, "more lines"),
    ("@@ -1,2 +1,2 @@\n a long\nline\n b\n", 3, "no +, - or space"),
    ("--- a\n+++ b\n@@ -x +1 @@\n", 3, "header of a hunk"),
    ("@@ -9223372036854775807,9 +1 @@\n", 1, "header of a hunk"),
    ("--- a\n+++ b\n", 2, "no changes"),
    ("diff --git a/x b/x\nindex 1..2\n", 2, "no changes"),
    ("--- a\r+++ b\r@@ -1 +1 @@\r-a\r+b\r", 1, "carriage returns"),
    ("3,4c3\n< a\n< b\n---\n> c\n", 1, "unified"),
    ("*** a\n--- b\n***************\n", 3, "unified"),
  ])
  func anErrorNamesTheLineAndTheCause(text: String, line: Int, cause: String) {
    let error = #expect(throws: PatchError.self) { try Patch(text) }
    #expect(error?.line == line)
    #expect(error?.message.contains(cause) == true)
  }

  @Test func aPatchThatIsCutBeforeItsLastLineIsAnError() {
    let lines = Self.sample.split(separator: "\n")
    for count in 1..<lines.count {
      #expect(throws: PatchError.self) { try Patch(lines.prefix(count).joined(separator: "\n")) }
    }
  }

  @Test func aDamagedPatchFailsOrAgreesWithItsCounts() {
    var random = SeededGenerator(seed: 17)
    let noise = Array("@+-\\ ,\"\n\r\u{1b}09".utf8) + [0xff]
    for _ in 0..<500 {
      var bytes = Array(Self.sample.utf8)
      for _ in 0..<2 {
        bytes[.random(in: bytes.indices, using: &random)] = noise.randomElement(using: &random) ?? 0
      }
      let patch = try? Patch(String(decoding: bytes, as: UTF8.self))
      for hunk in patch?.files.flatMap(\.hunks) ?? [] {
        #expect(hunk.lines.compactMap(\.oldNumber) == Array(hunk.oldLines))
        #expect(hunk.lines.compactMap(\.newNumber) == Array(hunk.newLines))
      }
    }
  }
}
