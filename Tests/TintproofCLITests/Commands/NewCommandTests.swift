import Testing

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

  @Test func aMovedFillIsANote() async throws {
    let outcome = try await Sandbox().run("new acme --brand #888 --level aaa")
    #expect(try outcome.json("palette.brand") == "#888888")
    #expect(try outcome.json("light.primary") == "#959595")
    #expect(outcome.errors.hasPrefix("note: no label passes AAA on #888888"))
  }

  @Test(arguments: [
    ("new acme", "--brand is missing"), ("new acme --brand #12", "is not a colour"),
    ("new a/b --brand red", "without slashes"),
  ])
  func aUsageErrorNamesItsCause(line: String, cause: String) async throws {
    let outcome = try await Sandbox().run(line)
    #expect(outcome.status == 2 && outcome.output.isEmpty && outcome.errors.contains(cause))
  }
}
