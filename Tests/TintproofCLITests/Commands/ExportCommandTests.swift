import Testing
import Tintproof

@MainActor
struct ExportCommandTests {
  @Test(arguments: [
    ("forest --to kitty", Appearance.dark, "note: this is the dark side"),
    ("forest --to KITTY --appearance light", .light, ""),
    ("@/day.json --to kitty", .light, ""),
    ("@/day.json --to kitty --appearance dark", .light, "warning: the theme has no dark side"),
  ])
  func aTerminalGetsOneAppearance(line: String, side: Appearance, remark: String) async throws {
    let sandbox = try Sandbox(["day.json": #"{ "extends": "forest", "appearances": ["light"] }"#])
    let outcome = await sandbox.run("export \(line)")
    #expect(outcome.status == 0)
    #expect(outcome.lines.contains("background \(Theme.forest[side][.background])"))
    #expect(remark.isEmpty ? outcome.errors.isEmpty : outcome.errors.hasPrefix(remark))
  }

  @Test(arguments: [("forest", "choose from css, dtcg"), ("forest --to kity", "mean \"kitty\"")])
  func aFormatIsNeeded(line: String, help: String) async throws {
    let outcome = try await Sandbox().run("export \(line)")
    #expect(outcome.status == 2 && outcome.output.isEmpty && outcome.errors.contains(help))
  }

  @Test func aFileIsReplacedOnlyByForce() async throws {
    let sandbox = try Sandbox(["a.css": "mine", "a.json": Sandbox.unreadable])
    #expect(await sandbox.run("export @/a.json --to css -o @/a.css").status == 2)
    #expect(try sandbox.folder.read("a.css") == "mine")
    let forced = await sandbox.run("export @/a.json --to css -o @/a.css --force")
    #expect(forced.status == 0 && forced.errors.contains("does not pass"))
    #expect(try sandbox.folder.read("a.css").contains("--color-primary: #d9480f;"))
  }
}
