import Testing

@MainActor
struct ResolveCommandTests {
  @Test func depth256GivesThePairsOfEachAppearanceThatIsDrawn() async throws {
    var sandbox = try Sandbox()
    sandbox.input = """
      { "appearances": ["dark"], "dark": { "background": "#282629", "text": "#ffffff" } }
      """
    let outcome = await sandbox.run("resolve - --depth 256")
    let fields = ["foreground", "background", "foregroundIndex", "backgroundIndex"]
    #expect(
      try fields.map { try outcome.json("dark.0.\($0)") } == ["text", "background", "231", "235"])
    #expect(try outcome.json("light") == nil)
  }
}
