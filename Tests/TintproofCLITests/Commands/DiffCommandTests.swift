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
    ("standard", 2), ("standard forest sunset", 2),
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

  @Test(arguments: ["text", "json", "markdown", "html"])
  func aCopyOfAThemeSaysThatItsParentWasNotCompared(format: String) async throws {
    let child = #"{ "id": "child", "extends": "\#(sandbox.folder.path)/good.json" }"#
    try sandbox.folder.write("child.json", child)
    try sandbox.folder.write("copy.json", child)
    let line = "diff @/copy.json @/child.json --format \(format)"
    let outcome = await sandbox.run(line)
    #expect(outcome.status == 0 && outcome.output.contains("OLD extends @/good.json as it is now"))
    #expect(!outcome.output.contains("✓"))
    #expect(await sandbox.run(line + " --strict").status == 1)
  }

  @Test(arguments: ["json", "markdown", "html"])
  func aThemeThatDoesNotLoadIsInTheReport(format: String) async throws {
    try sandbox.folder.write("typo.json", #"{ "ligth": {} }"#)
    let outcome = await sandbox.run("diff standard @/typo.json --format \(format)")
    #expect(outcome.status == 1 && outcome.output.contains("ligth"))
  }

  @Test func theContrastPreferenceDoesNotHideABrokenPair() async {
    var sandbox = sandbox
    sandbox.environment["TINTPROOF_CONTRAST"] = "high"
    #expect(await sandbox.run("diff @/good.json @/bad.json").status == 1)
  }

  @Test(arguments: ["text", "markdown"])
  func computedContentRolesAreOnlyCounted(format: String) async throws {
    try sandbox.folder.write(
      "edit.json",
      ##"""
      { "id": "forest", "name": "Forest", "extends": "forest",
        "dark": { "surfaceRaised": "#3a453c", "primary": "#ff8fd0", "chart8": "#ffffff" } }
      """##)
    let output = await sandbox.run("diff forest @/edit.json --format \(format)").output
    let tokens = output.matches(of: /dark\.(\w+)/).map(\.1)
    #expect(tokens.contains("primary") && tokens.contains("chart8"))
    #expect(!tokens.contains { $0.hasPrefix("syntax") || $0.hasSuffix("Tint") || $0 == "chart1" })
    #expect(output.contains("Computed for tints, diffs, code and charts: "))
    #expect(
      await sandbox.run("diff forest @/edit.json --format json").output.contains("dark.primaryTint")
    )
  }

  @Test func aNameStaysTextInMarkdown() async {
    let lines = await sandbox.run("diff standard @/odd.json --format markdown").lines
    #expect(lines.contains(#"| `name` | `Standard` | `` a\|b `c` <b> `` |"#))
  }
}
