import Foundation
import Testing

struct GalleryExportTests {
  @Test func writesEveryPageAndReplacesOnlyByForce() async throws {
    let sandbox = try Sandbox(["a.json": Sandbox.unreadable, "out/index.html": "mine"])
    let line = "render --all --theme @/a.json --appearance dark -o @/out"
    #expect(await sandbox.run(line).errors.contains("--force"))
    #expect(try sandbox.folder.read("out/index.html") == "mine")

    #expect(await sandbox.run(line + " --force").status == 0)
    let html = try sandbox.folder.read("out/index.html")
    let pages = await sandbox.run("render --list").lines
    #expect(html.components(separatedBy: ", dark</title>").count - 1 == pages.count)
    #expect(!html.contains(", light</title>") && html.contains("79 of 80 pairs pass"))
  }

  @Test(arguments: [
    ("", "-o gallery"), ("-o -", "-o gallery"), ("button -o @/out", "takes no PAGE"),
    ("--format svg -o @/out", "takes no --format"), ("-o @/file", "cannot make the folder"),
  ])
  func explainsAUsageError(words: String, advice: String) async throws {
    let outcome = await (try Sandbox(["file": ""])).run("render --all \(words)")
    #expect(outcome.errors.contains(advice))
    #expect(outcome.status == 2)
  }
}
