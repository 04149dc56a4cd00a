import Foundation
import TestSupport
import Testing
import TintproofCLI

struct InvocationTests {
  @Test(arguments: [
    "get colors.primary --theme @/a.json --appearance dark",
    "get --theme=@/a.json --appearance=DARK colors.primary",
    "--theme @/a.json --appearance dark get colors.primary",
    "get --appearance light --theme @/a.json --appearance dark -- colors.primary",
  ])
  func optionsMayBeWrittenInAnyUsualWay(line: String) async throws {
    let outcome = await (try Sandbox(["a.json": Sandbox.readable])).run(line)
    #expect(outcome.output == "#ffa94d\n")
    #expect(outcome.status == 0)
  }

  @Test(arguments: [
    ("valdate a.json", #"did you mean "validate"?"#),
    ("valdate --strict", #"did you mean "validate"?"#),
    ("lst", #"did you mean "list"?"#),
    ("frobnicate a b", "choose from new, import,"),
    ("help rendr", #"did you mean "render"?"#),
    ("validate standard --stict", "did you mean --strict?"),
    ("validate standard --form json", "did you mean --format?"),
    ("validate standard --format jsno", #"did you mean "json"?"#),
    ("validate standard --level A+++", "choose from AA, AAA"),
    ("validate standard --level", "--level needs a value"),
    ("validate standard --level --strict", "--level needs a value"),
    ("validate standard --strict=yes", "--strict takes no value"),
    ("validate", "is missing"),
    ("contrast red", "BG is missing"),
    ("contrast red white blue", #"unexpected argument "blue""#),
    ("get", "tintproof get --list"),
    ("get -- --help", "--help"),
    ("get colors.primry", "colors.primary"),
    ("get spacing.lg --theme forrest", #""forest""#),
    ("get spacing.lg --theme forest --tenant acme", "cannot be used together"),
    ("get spacing.lg --theme forrest", #"did you mean "forest"? If not, give the path of"#),
    (
      "render overview --theme acme",
      "; or give the path of your theme's file, or its folder with --themes"
    ),
    ("export acme --to css", "its folder with --themes"),
    ("resolve forest --theme sunset", "twice"),
  ])
  func aUsageErrorSaysWhatToDo(line: String, advice: String) async throws {
    let outcome = await (try Sandbox()).run(line)
    #expect(outcome.errors.contains(advice))
    #expect(outcome.output == "")
    #expect(outcome.status == 2)
  }

  @Test func printsItsVersion() async throws {
    #expect(await (try Sandbox()).run("--version").output == "tintproof 0.2.0\n")
  }

  @Test(arguments: Program.commands.map(\.name))
  func helpIsTheSameEveryWayAndFitsATerminal(name: String) async throws {
    let sandbox = try Sandbox()
    let help = await sandbox.run("help \(name)")
    #expect(help.output.contains("Examples:\n  tintproof \(name)"))
    #expect(help.lines.allSatisfy { $0.count <= 80 })
    #expect(await sandbox.run("\(name) --nonsense -h").output == help.output)
    #expect(await sandbox.run("--help").output.contains("\n  \(name) "))
  }

  /// An option may be on the page of all commands, or on the one that its command's row links to.
  @Test func theManualNamesEveryCommandAndOption() throws {
    func page(_ name: Substring) throws -> String {
      let path = "\(Checkout.root)/Sources/Tintproof/Tintproof.docc/\(name)"
      return try String(contentsOfFile: path, encoding: .utf8)
    }
    let overview = try page("CommandLine.md")
    let rows = overview.split(separator: "\n").filter { $0.hasPrefix("| ") }
    for command in Program.commands {
      let row = try #require(
        rows.first { $0.prefix(while: { $0 != "]" }).contains("`\(command.name)") },
        "\(command.name)")
      let text = try overview + (row.firstMatch(of: /\((\w+\.md)/).map { try page($0.1) } ?? "")
      #expect(command.options.map(\.name).filter { !text.contains($0) } == [], "\(command.name)")
    }
  }

  @Test func theHelpAndTheManPageGroupCommandsAsTheManualDoes() async throws {
    let path = Checkout.root + "/Sources/Tintproof/Tintproof.docc/CommandLine.md"
    let contents = try String(contentsOfFile: path, encoding: .utf8).components(
      separatedBy: "\n## ")[1]
    let tables = contents.components(separatedBy: "\n\n").filter { $0.hasPrefix("| ") }
    let sandbox = try Sandbox()
    let help = await sandbox.run("--help").output.components(separatedBy: "\n\n")
    let manPage = await sandbox.run("man").output.replacing(#"\(aq"#, with: "'")
    #expect(tables.count == 7)
    for table in tables {
      let title = try #require(table.firstMatch(of: /\| (.*?) \|/)).1
      let section = try #require(help.first { $0.hasPrefix(title + ":") }, "\(title)")
      let names = section.matches(of: /\n  (\w+)/).map(\.1)
      #expect(!names.isEmpty && names.allSatisfy { table.contains("`\($0)") }, "\(title)")
      #expect(manPage.contains(".SH \(title.uppercased())\n.SS tintproof \(names.first ?? "")"))
    }
  }

  @Test func noLineOfWordsLeaksAControlCharacter() async throws {
    let words = [
      "get", "contrast", "validate", "help", "resolve", "--", "-", "", "=", "--=", "--level",
      "--theme", "--tenant", "--themes", "--format=github", "red", "\u{1B}[2J", "--\u{9B}\r",
    ]
    var generator = SeededGenerator(seed: 1)
    let sandbox = try Sandbox()
    for _ in 0..<300 {
      let line =
        [words[Int.random(in: 0..<5, using: &generator)]]
        + words.shuffled(using: &generator).prefix(Int.random(in: 0...3, using: &generator))
      let outcome = await sandbox.run(line)
      let scalars = (outcome.output + outcome.errors).unicodeScalars
      #expect(!scalars.isEmpty, "\(line)")
      #expect(scalars.allSatisfy { $0 == "\n" || $0.properties.generalCategory != .control })
    }
  }
}
