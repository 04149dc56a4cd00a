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

  @Test func theHomeFolderStaysOut() async throws {
    var sandbox = try Sandbox()
    sandbox.environment["HOME"] = "@"
    _ = await sandbox.run("resolve @/missing.json --log @/log")
    let log = try sandbox.folder.read("log")
    #expect(log.contains("~/missing.json") && !log.contains(sandbox.folder.path))
  }
}
