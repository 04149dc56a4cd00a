import Testing
import TintproofCLI

struct ManPageTests {
  @Test func takesItsDateFromThePackager() async throws {
    var sandbox = try Sandbox()
    sandbox.environment["SOURCE_DATE_EPOCH"] = "1000000000"
    #expect(await sandbox.run("man").output.hasPrefix(".TH TINTPROOF 1 2001-09-09 "))
  }

  @Test func namesEveryCommandAndOption() async throws {
    let page = await (try Sandbox()).run("man").output.replacing(#"\-"#, with: "-")
    let sections = page.split(separator: "\n.SS tintproof ")
    for parent in Program.commands {
      let leaves = parent.subcommands.map { ("\(parent.name) \($0.name)", $0) }
      for (name, command) in leaves.isEmpty ? [(parent.name, parent)] : leaves {
        let section = try #require(
          sections.first { $0.hasPrefix(name + " ") || $0.hasPrefix(name + "\n") }, "\(name)")
        #expect(command.options.map(\.name).filter { !section.contains(#"\fB\#($0)\fR"#) } == [])
      }
    }
  }
}
