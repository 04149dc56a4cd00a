import Testing

struct RunLogTests {
  @Test(arguments: [
    ("validate @/pale.json", "pale.json"), ("validate @/brands", "faint.json"),
    ("publish @/brands -o @/site --key none", "faint.json"), ("fix @/cut.json", "cut.json"),
  ])
  func aRefusalIsLogged(line: String, file: String) async throws {
    let sandbox = try Sandbox([
      "pale.json": Sandbox.unreadable, "brands/faint.json": Sandbox.unreadable, "cut.json": "{",
      "brands/tenants.json": #"{ "acme": "faint" }"#,
    ])
    #expect(await sandbox.run("\(line) --log @/log").status == 1)
    let records = try sandbox.folder.read("log").split(separator: "\n")
    #expect(records.contains { $0.contains("refused: ") && $0.contains(#""file":"\#(file)""#) })
  }

  @Test func aLogIsNotAlsoTheOutput() async throws {
    let sandbox = try Sandbox()
    let outcome = await sandbox.run("resolve forest -o @/./same --log @/same --force")
    #expect(outcome.status == 2 && outcome.errors.contains("name the same file"))
  }

  @Test(arguments: ["login tok12345", "login brands tok12345", "logout tok12345"])
  func aTokenTypedAsAnArgumentIsNotRepeated(line: String) async throws {
    let sandbox = try Sandbox(["log": ""])
    let outcome = await sandbox.run("\(line) --log @/log")
    #expect(outcome.status == 2 && outcome.errors.contains("help:"))
    #expect(try !(outcome.errors + sandbox.folder.read("log")).contains("tok12345"))
  }

  @Test func theHomeFolderStaysOut() async throws {
    var sandbox = try Sandbox()
    sandbox.environment["HOME"] = "@"
    _ = await sandbox.run("resolve @/missing.json --log @/log")
    let log = try sandbox.folder.read("log")
    #expect(log.contains("~/missing.json") && !log.contains(sandbox.folder.path))
  }
}
