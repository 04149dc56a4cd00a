import Foundation
import Testing
import Tintproof

struct ConsoleTests {
  static let terminals: [(ColorDepth?, [String: String], String?)] = [
    (.truecolor, [:], "48;2;255;0;0m"), (.truecolor, ["NO_COLOR": ""], "48;2;255;0;0m"),
    (.indexed, [:], "48;5;196m"), (.basic, [:], "32m✓"), (.truecolor, ["NO_COLOR": "1"], nil),
    (.truecolor, ["TERM": "dumb"], nil), (nil, ["COLORTERM": "truecolor"], nil),
  ]

  @Test(arguments: terminals)
  func colorSuitsTheTerminal(depth: ColorDepth?, environment: [String: String], code: String?)
    async throws
  {
    var sandbox = try Sandbox()
    sandbox.terminal = depth
    sandbox.environment = environment
    let output = await sandbox.run("contrast black red").output
    #expect(code.map(output.contains) ?? !output.contains("\u{1B}"))
  }

  @Test func aClosedPipeIsQuietAndKeepsTheVerdict() async throws {
    var sandbox = try Sandbox()
    sandbox.outputError = EPIPE
    let outcome = await sandbox.run("contrast gray silver")
    #expect(outcome.errors == "")
    #expect(outcome.status == 1)
  }

  @Test func aFullDiskIsAnError() async throws {
    var sandbox = try Sandbox()
    sandbox.outputError = ENOSPC
    let outcome = await sandbox.run("list")
    #expect(outcome.errors.contains("cannot write to standard output"))
    #expect(outcome.status == 2)
  }

  @Test func aFileIsOverwrittenOnlyWithForce() async throws {
    let sandbox = try Sandbox(["out.json": "mine"])
    let refusal = await sandbox.run("resolve forest -o @/out.json")
    #expect(refusal.status == 2)
    #expect(refusal.errors.contains("--force"))
    #expect(try sandbox.folder.read("out.json") == "mine")
    #expect(await sandbox.run("resolve forest -o @/out.json --force").output == "")
    #expect(await sandbox.run("resolve forest").output == (try sandbox.folder.read("out.json")))
  }
}
