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
    let outcome = await sandbox.run("validate @/forest.json --strict")
    #expect(outcome.status == 0 && outcome.output.hasSuffix("pairs pass at AAA\n"))
  }

  @Test func strictClearsWarningsAndKeepsTheRestOfTheFile() async throws {
    let colors = (0..<16).map { "\($0 == 4 ? ##""#000040""## : ##""{gray}""##), // \($0)\n" }
    let file = """
      { "palette": { "gray": "#808080" }, "light": { "primary": "#a8001d", "selection": "white" },
        "ansi": { "dark": [\(colors.joined())] } }
      """
    let sandbox = try Sandbox(["acme.json": file])
    #expect(await sandbox.run("fix @/acme.json").output == file)
    let printed = await sandbox.run("fix @/acme.json --strict")
    #expect(printed.output.contains(colors[5...].joined()) && !printed.output.contains("#000040"))
    for key in ["light.selection", "light.primary", "dark.primary", "ansi.dark.4"] {
      #expect(printed.errors.contains(key + " "))
    }
    #expect(await sandbox.run("fix @/acme.json --strict --write").status == 0)
    #expect(await sandbox.run("validate @/acme.json --strict").status == 0)
  }

  @Test(arguments: [
    (
      ##"{ "light": { "primary": "#a8001d" }, "appearances": ["light"] }"##,
      "remains: error and primary look alike", "with --keep error --keep primary"
    ),
    ("{}", "remains: the file sets no token", "not about a colour"),
    (
      ##"""
      { "appearances": ["light"],
        "light": { "background": "#757575", "surface": "#757575", "surfaceRaised": "#757575" } }
      """##, "Text look alike", "too few shades"
    ),
  ])
  func strictSaysWhatRemainsAndWhy(file: String, what: String, why: String) async throws {
    let outcome = try await Sandbox(["acme.json": file])
      .run("fix @/acme.json --strict --keep primary,error")
    #expect(outcome.status == 1 && outcome.output.hasPrefix("{"))
    #expect(outcome.errors.contains(what) && outcome.errors.contains(why))
  }

  @Test func anImportClearsItsRolesWarningsAndKeepsItsANSIColors() async throws {
    // Every hue is one green, and blue is too dark to see.
    let colors = (0..<16).map { "color\($0) \($0 == 12 ? "#000040" : "#30b040")\n" }
    let sandbox = try Sandbox([
      "kitty.conf": "background #000000\nforeground #e0e0e0\n" + colors.joined()
    ])
    let outcome = await sandbox.run("import @/kitty.conf --fix -o @/green.json")
    #expect(outcome.errors.contains("ANSI colour 12 is under 2:1"))
    #expect(await sandbox.run("validate @/green.json --strict").status == 0)
    #expect(await sandbox.run("get ansi.dark.12 --theme @/green.json").output == "#000040\n")
    #expect(await sandbox.run("validate @/kitty.conf").output.contains("ANSI colour 12"))
  }

  @Test func anImportCountsThePairsOfTheFileThatItWrites() async throws {
    let colors = [
      "2e3440", "3b4252", "434c5e", "4c566a", "d8dee9", "e5e9f0", "eceff4", "8fbcbb", "ff9090",
      "ffb080", "f0e080", "90e090", "80e0e0", "90c0ff", "e0a0ff", "c09070",
    ].enumerated().map { "base0\(String($0, radix: 16).uppercased()): \"\($1)\"\n" }
    let sandbox = try Sandbox(["a.yaml": "scheme: a\n" + colors.joined()])
    let imported = await sandbox.run("import @/a.yaml --fix -o @/a.json").errors
    let validated = await sandbox.run("validate @/a.json --strict").output
    #expect(validated.hasPrefix("✓ a: ") && imported.hasSuffix("; " + validated.dropFirst(5)))
  }

  @Test func aSyntaxRoleThatFailsEverywhereIsPrintedOnce() async throws {
    let sandbox = try Sandbox(["acme.json": ##"{ "light": { "syntaxString": "#dddddd" } }"##])
    let text = await sandbox.run("validate @/acme.json").lines.filter { $0.hasPrefix("error:") }
    #expect(text.count == 1 && text[0].hasSuffix("it also fails on surface and surfaceRaised"))
    let json = await sandbox.run("validate @/acme.json --format json").output
    #expect(json.split(separator: "syntaxString on ").count == 4)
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
