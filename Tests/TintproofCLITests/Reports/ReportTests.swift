import Foundation
import Testing

struct ReportTests {
  @Test func textReadsLikeACompilers() async throws {
    let outcome = await (try Sandbox(["acme.json": Sandbox.unreadable])).run("validate @/acme.json")
    #expect(
      outcome.output.hasPrefix(
        """
        error: onPrimary on primary is 4.29:1 in light; AA needs 4.5:1
          @/acme.json:4:16
          4 │   "onPrimary": "#FFFFFF"
            │                ^^^^^^^^^
          shown as  #ffffff on #d9480f, on buttons, badges and chips
          help: leave onPrimary out
        """))
    #expect(outcome.lines.dropLast().last == "✗ acme: 1 error; 79 of 80 pairs pass at AA")
  }

  @Test func aTerminalIsShownTheFailingPair() async throws {
    var sandbox = try Sandbox(["acme.json": Sandbox.unreadable])
    sandbox.terminal = .truecolor
    let output = await sandbox.run("validate @/acme.json").output
    #expect(output.contains("38;2;255;255;255;48;2;217;72;15m Continue "))
  }

  /// What comes before the fault on its line, and how many cells of it are shown.
  @Test(arguments: [
    ("\t", 2), ("/* 漢 */", 8), ("/*\u{1B}[2J*/", 8), (String(repeating: " ", count: 5000), 31),
  ])
  func caretsStayUnderTheirText(prefix: String, cells: Int) async throws {
    var sandbox = try Sandbox()
    sandbox.input = "{ \"spacing\": { \"lg\":\n\(prefix)true } }"
    let lines = await sandbox.run("validate -").lines
    #expect(lines.contains("    │ \(String(repeating: " ", count: cells))^^^^"))
    #expect(lines.allSatisfy { $0.count < 120 && !$0.contains("\u{1B}") })
  }

  static let fields: [(String, [String: String])] = [
    (
      "json",
      [
        "valid": "false", "files.0.path": "@/a b.json", "files.0.valid": "false",
        "files.0.findings.0.severity": "error", "files.0.findings.0.code": "contrast",
        "files.0.findings.0.line": "4", "files.0.findings.0.column": "16",
        "files.0.findings.0.appearance": "light", "files.0.findings.0.foreground": "onPrimary",
        "files.0.findings.0.background": "primary", "files.0.findings.0.required": "4.5",
      ]
    ),
    (
      "sarif",
      [
        "version": "2.1.0", "runs.0.results.0.level": "error",
        "runs.0.results.0.ruleId": "contrast", "runs.0.tool.driver.rules.0.id": "contrast",
        "runs.0.results.0.locations.0.physicalLocation.artifactLocation.uri": "file://@/a%20b.json",
        "runs.0.results.0.locations.0.physicalLocation.region.startLine": "4",
        "runs.0.results.0.locations.0.physicalLocation.region.endColumn": "25",
      ]
    ),
  ]

  @Test(arguments: fields)
  func formatsForProgramsHaveTheirFields(format: String, fields: [String: String]) async throws {
    let sandbox = try Sandbox(["a b.json": Sandbox.unreadable])
    let outcome = await sandbox.run(["validate", "@/a b.json", "--format", format])
    for (path, value) in fields { #expect(try outcome.json(path) == value, "\(path)") }
  }

  @Test func aPathCannotStartAWorkflowCommand() async throws {
    let name = "a,b%\n::stop.json"
    let outcome = await (try Sandbox([name: Sandbox.unreadable]))
      .run(["validate", "@/\(name)", "--format", "github"])
    let start = "::error file=@/a%2Cb%25%0A%3A%3Astop.json,line=4,col=16,endColumn=24,"
    #expect(outcome.output.hasPrefix(start))
    #expect(outcome.lines.allSatisfy { $0.hasPrefix("::error ") || $0.hasPrefix("::warning ") })
  }
}
