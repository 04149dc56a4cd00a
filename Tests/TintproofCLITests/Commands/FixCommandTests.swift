import Testing

struct FixCommandTests {
  @Test func writingFixesTheFile() async throws {
    let sandbox = try Sandbox(["acme.json": Sandbox.unreadable])
    #expect(await sandbox.run("validate @/acme.json").output.contains("tintproof fix "))
    let outcome = await sandbox.run("fix @/acme.json --write")
    #expect(outcome.output.isEmpty && outcome.errors.hasPrefix("light.onPrimary  #ffffff → #"))
    #expect(await sandbox.run("validate @/acme.json").status == 0)
  }

  @Test func aPassingFileIsPrintedAsItIs() async throws {
    var sandbox = try Sandbox()
    sandbox.input = "// Ours.\r\n" + Sandbox.readable
    #expect(await sandbox.run("fix -").output == sandbox.input)
  }

  @Test func aBuiltInThemeIsLifted() async throws {
    let sandbox = try Sandbox()
    #expect(await sandbox.run("fix forest --level AAA -o @/forest.json").status == 0)
    #expect(await sandbox.run("validate @/forest.json").output.hasSuffix("pairs pass at AAA\n"))
  }

  @Test(arguments: [
    ("fix forest --write", 2, "-o FILE"), ("fix", 2, "THEME is missing"),
    ("fix @/acme.json --keep primry", 2, "did you mean \"primary\""),
    ("fix @/acme.json --keep primary --keep on-primary", 1, "4.29:1"),
    ("fix @/typo.json --write", 1, "primry"),
  ])
  func refusalsSayWhy(line: String, status: Int32, words: String) async throws {
    let typo = #"{ "light": { "primry": "red" } }"#
    let outcome = try await Sandbox(["acme.json": Sandbox.unreadable, "typo.json": typo]).run(line)
    #expect(outcome.status == status && outcome.output.isEmpty && outcome.errors.contains(words))
  }

  @Test func highContrastIsAppliedButNotChecked() async throws {
    var sandbox = try Sandbox(["acme.json": Sandbox.unreadable])
    sandbox.environment["TINTPROOF_CONTRAST"] = "high"
    #expect(try await sandbox.run("resolve @/acme.json").json("level") == "AAA")
    #expect(await sandbox.run("validate @/acme.json").status == 1)
  }
}
