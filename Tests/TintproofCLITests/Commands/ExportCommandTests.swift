import Foundation
import Testing
import Tintproof
import TintproofFormats

@MainActor
struct ExportCommandTests {
  @Test(arguments: [
    ("forest --to kitty", Appearance.dark, "note: this is the dark mode"),
    ("forest --to KITTY --appearance light", .light, ""),
    ("@/day.json --to kitty", .light, ""),
    ("@/day.json --to kitty --appearance dark", .light, "warning: the theme has no dark mode"),
  ])
  func aTerminalGetsOneAppearance(line: String, mode: Appearance, remark: String) async throws {
    let sandbox = try Sandbox(["day.json": #"{ "extends": "forest", "appearances": ["light"] }"#])
    let outcome = await sandbox.run("export \(line)")
    #expect(outcome.status == 0)
    #expect(outcome.lines.contains("background \(Theme.forest[mode][.background])"))
    #expect(remark.isEmpty ? outcome.errors.isEmpty : outcome.errors.hasPrefix(remark))
  }

  @Test(arguments: [
    ("forest", "--help\" lists"), ("forest --to kity", "mean \"kitty\""),
    ("forest --to nvim", "is \"neovim\""), ("forest --to bat", "is \"tmtheme\""),
  ])
  func aFormatIsNeeded(line: String, help: String) async throws {
    let outcome = try await Sandbox().run("export \(line)")
    #expect(outcome.status == 2 && outcome.output.isEmpty && outcome.errors.contains(help))
  }

  @Test func aFilesFolderIsCreated() async throws {
    let sandbox = try Sandbox()
    #expect(await sandbox.run("export forest --to css -o @/a/b/c.css").status == 0)
    #expect(try sandbox.folder.read("a/b/c.css") == Theme.forest.exported(as: .css))
  }

  @Test func aFileIsReplacedOnlyByForce() async throws {
    let sandbox = try Sandbox(["a.css": "mine", "a.json": Sandbox.unreadable])
    #expect(await sandbox.run("export @/a.json --to css -o @/a.css").status == 2)
    #expect(try sandbox.folder.read("a.css") == "mine")
    let forced = await sandbox.run("export @/a.json --to css -o @/a.css --force")
    #expect(forced.status == 0 && forced.errors.contains("does not pass"))
    #expect(try sandbox.folder.read("a.css").contains("--color-primary: #d9480f;"))
  }

  @Test(arguments: [
    ("forest --to css --template @/t", "cannot be used together"),
    ("- --template -", "only once"), ("--theme - --template -", "only once"),
    ("forest --to all", "needs a folder"), ("forest --to all -o -", "needs a folder"),
    ("forest --template @/t -o @/t --force", "being read"),
    ("@/a.json --to dtcg -o @/a.json --force", "being read"),
    ("forest --template @/none", "@/none"), ("forest --to all -o @/t", "cannot write"),
    ("forest --template @/bad -o @/t --force", "@/bad:2:4"),
  ])
  func aMistakeChangesNoFile(line: String, message: String) async throws {
    let sandbox = try Sandbox(["t": "{{ id }}", "bad": "\n{{ txet }}", "a.json": "{}"])
    let outcome = await sandbox.run("export \(line)")
    #expect(outcome.status == 2 && outcome.output.isEmpty && outcome.errors.contains(message))
    #expect(try sandbox.folder.read("t") == "{{ id }}" && sandbox.folder.read("a.json") == "{}")
  }

  @Test func aTemplateMayComeFromStandardInput() async throws {
    var sandbox = try Sandbox(["a.json": Sandbox.unreadable])
    sandbox.input = "{{ primary }} {{ text | on #000 #777 #fff }}"
    let outcome = await sandbox.run("export @/a.json --template - --appearance light")
    #expect(outcome.status == 0 && outcome.output.hasPrefix("#d9480f #"))
    #expect(outcome.errors.contains("stdin:1:25") && outcome.errors.contains("does not pass"))
  }

  @Test func aPersonIsToldWhereTheFileGoes() async throws {
    var sandbox = try Sandbox()
    let place = "~/.config/ghostty/themes/forest"
    #expect(await !sandbox.run("export forest --to ghostty").errors.contains(place))
    #expect(await sandbox.run("export forest --to ghostty -o @/f").errors.contains(place))
    sandbox.terminal = .truecolor
    #expect(await sandbox.run("export forest --to ghostty").errors.contains(place))
  }

  @Test func theHelpListsEveryFormat() async throws {
    let words = try await Sandbox().run("export --help").output.split { " ,*\n".contains($0) }
    #expect(Set(words.map(String.init)).isSuperset(of: ExportFormat.all.map(\.name)))
  }

  @Test func allWritesEveryFormatAndMode() async throws {
    let sandbox = try Sandbox()
    #expect(await sandbox.run("export forest --to all -o @/a/b").status == 0)
    let count = ExportFormat.all.map { $0.holdsBothSides ? 1 : 2 }.reduce(1, +)
    #expect(try files(in: sandbox).count == count)
    let light = try sandbox.folder.read("a/b/kitty/light/forest.conf")
    #expect(light == Theme.forest.exported(as: .kitty, appearance: .light))
    #expect(try sandbox.folder.read("a/b/css/forest.css") == Theme.forest.exported(as: .css))
    let readme = try sandbox.folder.read("a/b/README.md")
    #expect(readme.contains("`~/.config/kitty/themes/forest.conf`") && !readme.contains("\\"))
  }

  @Test func allWritesEverythingOrNothing() async throws {
    let line = "export forest --to all --appearance dark -o @"
    let blocked = try Sandbox(["README.md": "mine", "dtcg": "a file where a folder goes"])
    #expect(await blocked.run(line).errors.contains("add --force"))
    #expect(await blocked.run(line + " --force").status == 2)
    let left = try FileManager.default.subpathsOfDirectory(atPath: blocked.folder.path)
    #expect(
      try left.sorted() == ["README.md", "dtcg"] && blocked.folder.read("README.md") == "mine")
  }

  @Test func allKeepsAnOddIDInsideTheFolderAndReplacesALinkItself() async throws {
    let sandbox = try Sandbox(["a.json": #"{ "id": "..\\$(x) *" }"#, "own": "mine", "out/keep": ""])
    try FileManager.default.createSymbolicLink(
      atPath: sandbox.folder.path + "/out/README.md", withDestinationPath: "../own")
    let outcome = await sandbox.run("export @/a.json --to all --appearance dark -o @/out --force")
    #expect(outcome.status == 0 && outcome.errors.contains("use the id \"x\""))
    #expect(try files(in: sandbox).contains("out/ghostty/dark/x"))
    #expect(try files(in: sandbox).filter { !$0.hasPrefix("out/") } == ["a.json", "own"])
    #expect(try sandbox.folder.read("own") == "mine")
  }

  private func files(in sandbox: Sandbox) throws -> [String] {
    try FileManager.default.subpathsOfDirectory(atPath: sandbox.folder.path)
      .filter { (try? sandbox.folder.read($0)) != nil }.sorted()
  }
}
