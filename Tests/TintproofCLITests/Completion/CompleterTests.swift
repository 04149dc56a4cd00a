import Testing
import TintproofCLI

struct CompleterTests {
  /// The kind of paths that fit at the end of `line`, and then the words that do.
  func completions(_ line: String) async throws -> [String] {
    var sandbox = try Sandbox([
      "config/tintproof/themes/mine.json": Sandbox.readable, "brands/mint.json": Sandbox.readable,
      "brands/misspelt.json": "{",
      "brands/tenants.json": #"{ "acme": "mint", "apex": "forest", "a$(id)": "mint" }"#,
    ])
    sandbox.environment["HOME"] = "@"
    let words = line.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
    let outcome = await sandbox.run(["completions", "--next", "--"] + words)
    #expect(outcome.status == 0)
    #expect(outcome.errors == "")
    return outcome.lines.map { String($0.prefix { $0 != "\t" }) }
  }

  @Test(arguments: [
    ("val", "files validate"),
    ("fo", "files forest"),
    ("remote ", "none add list remove"),
    ("help remote re", "none remove"),
    ("validate --st", "none --strict"),
    ("validate --level ", "none AA AAA"),
    ("validate --format=s", "none sarif"),
    ("--appearance dark get --appearance l", "none light"),
    ("validate forest --strict sun", "files sunset"),
    ("diff forest mi", "files midnight mine"),
    ("get --themes @/brands --theme mi", "files midnight mint mine"),
    ("get --themes ~/brands --theme=mint", "files mint"),
    ("get --themes @/absent --theme mid", "files midnight"),
    ("get --themes @/brands --tenant a", "none acme apex"),
    ("get --tenant ", "none"),
    ("get spacing.l", "none spacing.lg"),
    ("get spacing.lg ", "none"),
    ("render overv", "none overview"),
    ("export --to ki", "none kitty"),
    ("fix --keep onPri", "none onPrimary"),
    ("list --themes ", "folders"),
    ("new acme -o ", "files"),
    ("new acme --brand ", "none"),
    ("import ", "files"),
    ("audit -- ls --st", "files"),
    ("validate --nonsense=", "none"),
    ("completions ", "none bash zsh fish"),
  ])
  func offersWhatFits(line: String, expected: String) async throws {
    #expect(try await completions(line).joined(separator: " ") == expected)
  }

  @Test func onlyAScriptThatQuotesIsOfferedAWordThatNeedsIt() async throws {
    let sandbox = try Sandbox(["a.json": #"{ "id": "zr`date`" }"#, "zr-é.json": "{}"])
    let line = "-- validate --themes @ zr"
    #expect(await sandbox.run("completions --next \(line)").lines == ["files", "zr-é"])
    #expect(
      await sandbox.run("completions --next --quoting \(line)").lines
        == ["files", "zr`date`", "zr-é"])
  }

  @Test func offersEveryCommandAndOption() async throws {
    let commands = Program.commands
    #expect(try await completions("") == ["none"] + commands.map(\.name))
    for command in commands {
      let offered = try await completions("\(command.name) --")
      #expect(offered == ["none"] + command.options.map(\.name) + ["--log", "--help", "--version"])
    }
  }

  @Test func anUnknownShellIsAUsageError() async throws {
    let outcome = await (try Sandbox()).run("completions powershell")
    #expect(outcome.errors.contains("choose from bash, zsh, fish"))
    #expect(outcome.status == 2)
  }
}
