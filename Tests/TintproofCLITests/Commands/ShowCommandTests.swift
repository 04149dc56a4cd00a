import Foundation
import Testing
import Tintproof

@MainActor
struct ShowCommandTests {
  private static let markdown: String = "# Release\n\nRetry **failed** cards.\n"
  private static let patch: String = """
    diff --git a/plan.swift b/plan.swift
    --- a/plan.swift
    +++ b/plan.swift
    @@ -1,2 +1,2 @@
     start()
    -push(to: region)
    +push(to: region, canary: 5)

    """
  private static let script: String = "#!/bin/sh\n# Deploys\nif true; then echo \"done\"; fi\n"
  private static let log: String = "\u{1B}[32mpassed\u{1B}[m\n10%\r100%\n"

  @Test func drawsEachKind() async throws {
    let sandbox = try Sandbox([
      "a.md": Self.markdown, "a.patch": Self.patch, "a.sh": Self.script, "a.log": Self.log,
    ])
    #expect(await sandbox.run("show @/a.md").output.contains("Retry failed cards."))
    let diff = await sandbox.run("show @/a.patch").output
    #expect(diff.contains("plan.swift") && diff.contains("canary: 5") && !diff.contains("+++"))
    #expect(await sandbox.run("show @/a.sh").output.contains(/2 .*# Deploys/))
    #expect(await sandbox.run("show @/a.log").output == "passed\n100%\n")
  }

  @Test(arguments: [
    ("notes.MD", "plain *words*\n", "markdown"), ("notes", "# Release\n*a*\n", "markdown"),
    ("notes", "*See*\n```\n@@ -1 +1 @@\n-a\n+b\n```\n", "markdown"),
    ("fix.txt", "# Why\n--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b\n", "diff"),
    ("deploy", "#!/bin/sh\n# Deploys\nif a; then b; fi\n", "sh"),
    ("main.py", "# Deploys\nimport os\n", "python"), ("reply", " {\n \"a\": 1 }\n", "json"),
    ("build.log", "1%\r2%\n", "ansi"), ("a.txt", "[info] started\r\n", "text"),
    ("a.txt", "@@ -nothing\n", "text"), ("deploy.rb", "# Deploys\n", "text"),
    ("Makefile", "# Builds\n", "text"),
  ])
  func theKindComesFromTheNameAndThenTheContent(name: String, text: String, kind: String)
    async throws
  {
    let sandbox = try Sandbox([name: text])
    let found = await sandbox.run("show @/\(name) --format ansi")
    #expect(found.status == 0)
    #expect(await found.output == sandbox.run("show @/\(name) --format ansi --as \(kind)").output)
    let other = await sandbox.run(
      "show @/\(name) --format ansi --as \(kind == "text" ? "ansi" : "text")")
    #expect(found.output != other.output)
  }

  @Test func aColouredPatchCanBeReadAsAPatch() async throws {
    var sandbox = try Sandbox(["a.patch": Self.patch])
    sandbox.input = Self.patch.split(separator: "\n").map { "\u{1B}[1m\($0)\u{1B}[m\n" }.joined()
    #expect(await sandbox.run("show - --as diff").output == sandbox.run("show @/a.patch").output)
  }

  @Test func usesTheThemeAndTheTerminalsDepth() async throws {
    var sandbox = try Sandbox(["a.log": Self.log])
    let page = Theme.sunset[.dark][.background]
    let line = "show @/a.log --theme sunset --appearance dark --width 8"
    #expect(
      await sandbox.run(line + " --format ansi").output
        .contains("48;2;\(page.red);\(page.green);\(page.blue)m"))
    sandbox.terminal = .indexed
    let indexed = await sandbox.run(line).output
    #expect(indexed.contains("48;5;") && !indexed.contains("48;2;"))
    sandbox.environment["NO_COLOR"] = "1"
    #expect(await sandbox.run(line).output == "passed\n100%\n")
  }

  @Test(arguments: ["markdown", "diff", "ansi", "swift"])
  func cutsNothingOffAndLetsNoEscapeThrough(kind: String) async throws {
    var sandbox = try Sandbox()
    let line = String(repeating: "q", count: 150) + "\u{1B}]0;title\u{7}\u{1B}[2J\u{9B}2J"
    sandbox.input = "--- a/x\n+++ b/x\n@@ -0,0 +1 @@\n+\(line)\n"
    let output = await sandbox.run("show - --as \(kind) --width 40 --format ansi").output
    let text = output.replacing(/\u{1B}\[[0-9;]*m/, with: "")
    #expect(text.count { $0 == "q" } == 150)
    #expect(text.split(separator: "\n").allSatisfy { $0.count == 40 })
    #expect(
      text.unicodeScalars.allSatisfy { $0 == "\n" || $0.properties.generalCategory != .control })
  }

  @Test func aFileOfManyPagesIsWhole() async throws {
    var sandbox = try Sandbox()
    sandbox.input = (1...1100).map { "n\($0)\n" }.joined()
    #expect(await sandbox.run("show - --as ansi --width 5").output == sandbox.input)
    #expect(await sandbox.run("show - --as ansi --width 5 --format svg -o @/a.svg").status == 0)
    let picture = try String(contentsOfFile: sandbox.folder.path + "/a.svg", encoding: .utf8)
    // Rows are 20 pixels high, inside a margin of 12.
    #expect(picture.contains(#"height="22024""#) && picture.contains(">n1100<"))
    sandbox.input = String(repeating: "\n", count: 5001)
    let tall = await sandbox.run("show - --as ansi --width 1 --format svg")
    #expect(tall.status == 2 && tall.errors.contains("limit of 5000 rows"))
  }

  @Test func readsAFileHoweverItWasSaved() async throws {
    let sandbox = try Sandbox(["a.md": Self.markdown])
    let expected = await sandbox.run("show @/a.md").output
    let windows = "\u{FEFF}" + Self.markdown.replacing("\n", with: "\r\n")
    let forms = [
      Data(windows.utf8), try #require(windows.data(using: .utf16LittleEndian)),
      Data(Self.markdown.replacing("\n", with: "\r").utf8), Data(Self.markdown.dropLast().utf8),
    ]
    for form in forms {
      try form.write(to: URL(filePath: sandbox.folder.path + "/saved"))
      #expect(await sandbox.run("show @/saved").output == expected)
    }
    try Data([0x63, 0x61, 0x66, 0xE9]).write(to: URL(filePath: sandbox.folder.path + "/latin"))
    #expect(await sandbox.run("show @/latin").output.contains("caf\u{FFFD}"))
  }

  @Test(arguments: [
    ("@/a.md --as markdwn", #"did you mean "markdown"?"#),
    ("@/a.md --width 0", "from 1 to 1000"), ("@", "cannot read @: it is a folder"),
    ("@/missing", "cannot read @/missing: no such file"), ("-", "standard input is empty"),
    ("@/logo.png", "@/logo.png is binary"), ("@/cut.patch", "@/cut.patch:"),
    ("- --theme -", "standard input can be read only once"),
    ("@/a.md -o @/a.md --force", "--output names the file that is being read"),
  ])
  func saysWhatIsWrong(arguments: String, message: String) async throws {
    let sandbox = try Sandbox([
      "a.md": Self.markdown, "logo.png": "PNG\0\0",
      "cut.patch": "--- a/x\n+++ b/x\n@@ -1,9 +1,9 @@\n a\n",
    ])
    let outcome = await sandbox.run("show " + arguments)
    #expect(outcome.status == 2 && outcome.output.isEmpty)
    #expect(outcome.errors.contains(message))
  }

  @Test func refusesAFilePastTheLimit() async throws {
    let sandbox = try Sandbox(["huge.log": ""])
    let file = try FileHandle(forWritingTo: URL(filePath: sandbox.folder.path + "/huge.log"))
    try file.truncate(atOffset: 64 << 20 + 1)
    try file.close()
    #expect(await sandbox.run("show @/huge.log").errors.contains("limit of 64 MiB"))
  }

  @Test func aClosedPipeEndsQuietly() async throws {
    var sandbox = try Sandbox(["a.md": Self.markdown])
    sandbox.outputError = EPIPE
    let outcome = await sandbox.run("show @/a.md")
    #expect(outcome.status == 0 && outcome.errors.isEmpty)
  }

  @Test func frontMatterIsABlockOfYAML() async throws {
    let sandbox = try Sandbox([
      "page.md": "---\r\ntitle: Notes\r\ntags: [a]\r\n---\r\nText\r\n",
      "fenced.md": "```yaml\ntitle: Notes\ntags: [a]\n```\nText\n",
      "rules.md": "---\n*One*\n\n---\n",
    ])
    let page = await sandbox.run("show @/page.md --format ansi").output
    #expect(page == (await sandbox.run("show @/fenced.md --format ansi").output))
    #expect(await !sandbox.run("show @/rules.md").output.contains("*"))
  }
}
