import Testing

/// How `get`, `resolve` and `list` find themes.
struct ThemeChoiceTests {
  static let files = [
    "brands/acme.json": Sandbox.readable, "brands/tenants.json": #"{ "acme-eu": "acme" }"#,
    "config/tintproof/themes/wide.json": #"{ "spacing": { "lg": 9 } }"#,
    "config/tintproof/themes/broken.json": "{ nonsense",
    "config/tintproof/settings/studio.json": #"{ "theme": "wide", "appearance": "dark" }"#,
    "pale.json": Sandbox.unreadable,
  ]

  static let lookups: [(String, [String: String], String)] = [
    ("spacing.lg", [:], "4"),
    ("spacing.lg", ["TINTPROOF_THEME": "wide"], "9"),
    ("spacing.lg --theme standard", ["TINTPROOF_THEME": "wide"], "4"),
    ("colors.onPrimary --theme @/pale.json", [:], "#ffffff"),
    ("colors.primary --theme -", [:], "#d9480f"),
    ("colors.primary --theme -", ["COLORFGBG": "15;0"], "#ffa94d"),
    ("colors.primary --theme -", ["TINTPROOF_APPEARANCE": "dark"], "#ffa94d"),
    ("colors.primary --theme - --appearance light", ["TINTPROOF_APPEARANCE": "dark"], "#d9480f"),
    ("colors.primary --themes @/brands --theme acme", [:], "#d9480f"),
    ("colors.primary --themes @/brands --tenant acme-eu", [:], "#d9480f"),
    ("spacing.lg --themes @/brands --tenant acme-eu", ["TINTPROOF_THEME": "wide"], "9"),
  ]

  @Test(arguments: lookups)
  func getPrintsOneBareValue(line: String, environment: [String: String], value: String)
    async throws
  {
    var sandbox = try Sandbox(Self.files)
    sandbox.environment = environment
    sandbox.input = Sandbox.readable
    let outcome = await sandbox.run("get \(line)")
    #expect(outcome.output == value + "\n")
    #expect(outcome.errors == "")
  }

  @Test(arguments: [
    ("--theme broken", "broken.json:1:", 1), ("--theme @/none.json", "none.json", 2),
    ("--themes @/none", "@/none", 2), ("--themes @/brands --tenant acme-ue", "acme-eu", 2),
  ])
  func getExplainsAThemeThatCannotBeUsed(line: String, remark: String, status: Int) async throws {
    let outcome = await (try Sandbox(Self.files)).run("get spacing.lg \(line)")
    #expect(outcome.errors.contains(remark))
    #expect(outcome.output == "")
    #expect(outcome.status == status)
  }

  @Test func listPutsIdsFirstAndWarnsOfBadFiles() async throws {
    let outcome = await (try Sandbox(Self.files)).run("list --themes @/brands")
    #expect(
      outcome.lines.map { $0.prefix { $0 != " " } }.sorted() == [
        "acme", "forest", "high-contrast", "midnight", "standard", "sunset", "terminal", "wide",
      ])
    #expect(outcome.errors.contains("broken.json"))
    #expect(outcome.status == 0)
  }

  @Test func aResolvedThemeResolvesToItself() async throws {
    var sandbox = try Sandbox(Self.files)
    let first = await sandbox.run("resolve @/pale.json")
    #expect(try first.json("light.primary") == "#d9480f")
    sandbox.input = first.output
    #expect(await sandbox.run("resolve -").output == first.output)
  }

  @Test(arguments: ["export @/a.json --to css", "get colors.primary --theme @/a.json"])
  func aCommandSaysThatAMistypedBrandIsIgnored(line: String) async throws {
    let mistyped = try await Sandbox(["a.json": ##"{ "brand": "#0058A" }"##]).run(line)
    #expect(mistyped.status == 0 && !mistyped.output.contains("ignored"))
    #expect(mistyped.errors.contains("is not a colour, so brand is ignored\n  @/a.json:1:12"))
    let right = try await Sandbox(["a.json": ##"{ "brand": "#0058A3" }"##]).run(line)
    #expect(right.status == 0 && !right.errors.contains("warning"))
  }
}
