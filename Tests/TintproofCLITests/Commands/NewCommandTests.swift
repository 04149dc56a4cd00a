import Testing
import Tintproof

@MainActor
struct NewCommandTests {
  @Test(arguments: ["acme", "standard", "forest"])
  func theFileValidatesAndKeepsTheBrand(id: String) async throws {
    let sandbox = try Sandbox()
    #expect(await sandbox.run("new \(id) --brand D9480F -o @/\(id).json").status == 0)
    #expect(await sandbox.run("validate --strict @/\(id).json").status == 0)
    #expect(await sandbox.run("get light.primary --theme @/\(id).json").output == "#d9480f\n")
    #expect(await sandbox.run("new \(id) --brand red -o @/\(id).json").status == 2)
    #expect(await sandbox.run("new \(id) --brand red -o @/\(id).json --force").status == 0)
  }

  @Test(arguments: [
    "--brand #E50914", "--brand #FFFC00 --level AAA",
    "--brand #0058A3 --accent #FFDB00 --neutrals gray",
  ])
  func theLineInTheHintGivesTheSameColors(options: String) async throws {
    let sandbox = try Sandbox()
    let hint = await sandbox.run("new acme \(options) -o @/acme.json").errors
    let line = try #require(hint.firstIndex(of: "{").map { String(hint[$0...]) })
    let written = try Theme(json: await sandbox.run("resolve @/acme.json").output)
    let short = try Theme(json: line)
    #expect(short.light == written.light && short.dark == written.dark)
  }

  @Test func takesAnAccentAndGrayNeutrals() async throws {
    let outcome = try await Sandbox().run("new acme --brand #0058A3 --accent gold --neutrals grey")
    let theme = try Theme(json: outcome.output)
    #expect(try outcome.json("dark.accent") == "{accent}")
    #expect(theme.light[.accent] == "#ffd700" && theme.dark[.surface].oklch.chroma == 0)
  }

  @Test func aMovedFillIsANote() async throws {
    let outcome = try await Sandbox().run("new acme --brand #888 --level aaa")
    #expect(try outcome.json("palette.brand") == "#888888")
    #expect(try outcome.json("light.primary") == "#959595")
    #expect(outcome.errors.hasPrefix("note: no label passes AAA on #888888"))
  }

  @Test(arguments: [
    ("new acme", "--brand is missing"), ("new acme --brand #12", "is not a colour"),
    ("new a/b --brand red", "without slashes"), ("new a --brand red --accent #12", "--accent"),
    ("new a --brand red --neutrals warm", "tinted"),
  ])
  func aUsageErrorNamesItsCause(line: String, cause: String) async throws {
    let outcome = try await Sandbox().run(line)
    #expect(outcome.status == 2 && outcome.output.isEmpty && outcome.errors.contains(cause))
  }
}
