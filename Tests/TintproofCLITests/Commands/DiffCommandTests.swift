import Testing

@MainActor
struct DiffCommandTests {
  private let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox([
      "good.json": Sandbox.readable, "bad.json": Sandbox.unreadable,
      "odd.json": #"{ "name": "a|b `c` <b>" }"#,
    ])
  }

  @Test(arguments: [
    ("standard @/good.json", 0), ("@/good.json @/bad.json", 1), ("@/bad.json @/good.json", 0),
    ("@/bad.json @/bad.json", 0), ("standard @/absent.json", 2), ("- -", 2),
  ])
  func theStatusSaysWhetherAPairBroke(themes: String, status: Int32) async {
    #expect(await sandbox.run("diff \(themes)").status == status)
  }

  @Test func eachFormatShowsTheBrokenPair() async throws {
    let line = "diff @/good.json @/bad.json --format"
    #expect(
      await sandbox.run("\(line) text").lines
        .contains("  light onPrimary on primary  4.57:1 → 4.29:1  needs 4.5:1"))
    #expect(
      await sandbox.run("\(line) markdown").lines
        .contains("| `light onPrimary on primary` | `4.57:1` | `4.29:1` | needs 4.5:1 |"))
    let outcome = await sandbox.run("\(line) json")
    #expect(try outcome.json("breaks") == "true")
    #expect(try outcome.json("pairs.0.foreground") == "onPrimary")
  }

  @Test func aNameStaysTextInMarkdown() async {
    let lines = await sandbox.run("diff standard @/odd.json --format markdown").lines
    #expect(lines.contains(#"| `name` | `Standard` | `` a\|b `c` <b> `` |"#))
  }
}
