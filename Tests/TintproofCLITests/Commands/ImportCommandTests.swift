import Testing

@MainActor
struct ImportCommandTests {
  private let files = [
    "moss": "background #101510\nforeground #e0e8e0\ncolor5 #cc88ee\n",
    "faint": "background #101510\nforeground #404840\n",
    "roles": "# Ours\nprimary = color5\n",
    "roles.json": #"{ "dark": { "primary": "color5" } }"#,
    "typo.json": ##"{ "colors": { "primary": "#D9480F" }, "nmae": "Acme" }"##,
  ]

  @Test func aThemeThatFailsIsStillImported() async throws {
    let sandbox = try Sandbox(files)
    let plain = await sandbox.run("import @/faint")
    #expect(try plain.json("dark.text") == "#404840")
    #expect(plain.status == 0 && plain.errors.contains("add --fix"))
    #expect(await sandbox.run("validate @/faint").status == 1)
    #expect(await sandbox.run("import @/faint --fix -o @/fixed.json").status == 0)
    #expect(await sandbox.run("validate @/fixed.json").status == 0)
  }

  @Test func warningsThatStrictRejectsAreCounted() async throws {
    let sandbox = try Sandbox([
      "a.css": ":root { --primary: #05a; --success: #16a34a; --info: #16a34a }"
    ])
    #expect(await sandbox.run("import @/a.css -o @/a.json").errors.contains("--strict rejects"))
    #expect(await sandbox.run("validate @/a.json --strict").status == 1)
    #expect(await !sandbox.run("import @/a.css --fix -o @/b.json").errors.contains("--strict"))
    #expect(await sandbox.run("validate @/b.json --strict").status == 0)
  }

  @Test(arguments: ["--map primary=color5", "--map @/roles", "--map @/roles.json", "--brand #c8e"])
  func primaryCanBeChosen(option: String) async throws {
    let outcome = try await Sandbox(files).run("import @/moss \(option)")
    #expect(try outcome.json("dark.primary") == "#cc88ee")
  }

  @Test(arguments: [
    "import -", "validate -", "validate @/moss", "resolve @/moss", "get dark.text --theme @/moss",
    "render overview --theme @/moss",
  ])
  func commandsTakeASchemeDirectly(line: String) async throws {
    var sandbox = try Sandbox(files)
    sandbox.input = files["moss"] ?? ""
    let outcome = await sandbox.run(line)
    #expect(outcome.status == 0 && outcome.errors.contains("kitty's defaults"))
  }

  @Test func listNamesEveryTokenThatWasLeftOut() async throws {
    let sandbox = try Sandbox(["a.css": ":root { --primary: #05a; --sea-1: #cde; --sea-2: #bcd }"])
    #expect(await !sandbox.run("import @/a.css").errors.contains("--sea-2"))
    #expect(await sandbox.run("import @/a.css --list").errors.contains("--sea-2"))
  }

  @Test func aThemeWithMistakesKeepsItsOwnFindings() async throws {
    let outcome = try await Sandbox(files).run("validate @/typo.json --format json")
    #expect(try outcome.json("files.0.findings.0.code") == "unknown-key")
  }

  @Test(arguments: [
    ("import @/none", 2), ("import @/moss --from kity", 2), ("import @/moss --map primary=", 2),
    ("import @/moss -o @/moss --force", 2), ("fix @/faint --write", 2), ("import @/roles", 1),
  ])
  func aRefusalWritesNothing(line: String, status: Int) async throws {
    let sandbox = try Sandbox(files)
    let outcome = await sandbox.run(line)
    #expect(outcome.status == status && outcome.output.isEmpty)
    for (name, text) in files { #expect(try sandbox.folder.read(name) == text) }
  }
}
