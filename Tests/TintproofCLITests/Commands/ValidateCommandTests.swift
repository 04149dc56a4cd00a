import TestSupport
import Testing

struct ValidateCommandTests {
  static let files = [
    "good.json": Sandbox.readable, "bad.json": Sandbox.unreadable, "empty.json": "{}",
    "syntax.json": "{ \"light\": ", "none/notes.txt": "",
    "gray.json": ##"{ "appearances": ["light"], "light": { "textMuted": "#606060" } }"##,
    "brands/acme.json": Sandbox.readable, "brands/child.json": #"{ "extends": "acme" }"#,
    "brands/tenants.json": #"{ "eu": "acme", "us": "forest" }"#,
    "lost/acme.json": Sandbox.readable, "lost/tenants.json": #"{ "eu": "acne" }"#,
  ]

  @Test func aStrictRejectionSuggestsTheFixThatClearsIt() async throws {
    let twins = ##"{ "id": "a", "light": { "success": "#0a6048", "info": "#0a6049" } }"##
    let sandbox = try Sandbox(["a.json": twins, "empty.json": "{}"])
    #expect(await sandbox.run("validate @/a.json --strict").output.contains("a.json --strict\" "))
    #expect(await !sandbox.run("validate @/a.json").output.contains("tintproof fix"))
    #expect(await !sandbox.run("validate @/empty.json --strict").output.contains("tintproof fix"))
    #expect(await sandbox.run("fix @/a.json --strict").status == 0)
  }

  @Test(arguments: [
    ("standard forest sunset midnight high-contrast --strict", 0), ("@/good.json", 0), ("-", 1),
    ("@/good.json @/bad.json", 1), ("@/syntax.json", 1), ("@/empty.json", 0),
    ("@/empty.json --strict", 1), ("@/gray.json", 0), ("@/gray.json --level AAA", 1),
    ("@/brands", 0), ("@/lost", 1), ("@/lost/tenants.json", 1), ("@/brands/tenants.json", 0),
    ("acme --themes @/brands", 0), ("@/none", 2), ("@/missing.json", 2), ("forrest", 2),
    ("@/bad.json @/missing.json", 2), ("- -", 2),
  ])
  func exitStatusIsTheSameInEveryFormat(arguments: String, status: Int) async throws {
    var sandbox = try Sandbox(Self.files)
    sandbox.input = Sandbox.unreadable
    for format in ["text", "json", "sarif", "github"] {
      #expect(await sandbox.run("validate \(arguments) --format \(format)").status == status)
    }
  }

  /// A folder is checked in batches and written in pieces, and `#rrggbb` has a fast path.
  @Test func aLargeFolderGivesWhatEachOfItsFilesDoesAlone() async throws {
    var random = SeededGenerator(seed: 4)
    var files: [String: String] = [:]
    var lineNumbers: [String: Int] = [:]
    for number in 100..<240 {
      let name = "t\(number).json"
      let blankLines = Int.random(in: 0...1_200, using: &random)
      let gray = String(Int.random(in: 0xa0...0xd0, using: &random), radix: 16)
      let color = ["#" + gray + gray + gray, "#" + gray + gray + gray + "ff", "dull"][number % 3]
      // Some files fill a batch by themselves.
      let padding = number.isMultiple(of: 47) ? "//" + String(repeating: "-", count: 70_000) : ""
      files["many/" + name] =
        String(repeating: "\n", count: blankLines)
        + #"{ "light": { "textMuted": "\#(color)" } }"# + "\n" + padding
      lineNumbers[name] = blankLines + 1
    }
    let sandbox = try Sandbox(files)
    let together = await sandbox.run("validate @/many")
    let alone = await sandbox.run(["validate"] + files.keys.sorted().map { "@/" + $0 })
    #expect(together.status == 1 && together.output.utf8.count > 1 << 16)
    #expect(together.output == alone.output)
    let places = Set(together.lines.filter { $0.hasPrefix("  @/") })
    #expect(places == Set(lineNumbers.map { "  @/many/\($0):\($1):27" }))
    #expect(together.lines.count { $0.hasSuffix("3 errors; 77 of 80 pairs pass at AA") } == 93)
  }

  @Test func aMissingPathDoesNotHideTheOthers() async throws {
    let outcome = await (try Sandbox(Self.files)).run("validate @/missing.json @/good.json")
    #expect(outcome.errors.contains("missing.json"))
    #expect(outcome.lines.last?.hasPrefix("✓ good") == true)
  }

  @Test func aMissingPathIsNeverValidInJSON() async throws {
    let outcome = await (try Sandbox(Self.files))
      .run("validate @/missing.json @/good.json --format json")
    #expect(try outcome.json("valid") == "false")
  }

  @Test func aTenantsThemeMustExist() async throws {
    let output = await (try Sandbox(Self.files)).run("validate @/lost").output
    #expect(output.contains("@/lost/tenants.json:1:9"))
    #expect(output.contains(#""acme""#))
  }

  @Test func inputPastTheLimitIsRefused() async throws {
    var sandbox = try Sandbox()
    sandbox.input = "{}" + String(repeating: " ", count: 1 << 20)
    let outcome = await sandbox.run("validate -")
    #expect(outcome.output.contains("1 MiB"))
    #expect(outcome.status == 1)
  }
}
