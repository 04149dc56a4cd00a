import Foundation
import TestSupport
import Testing

/// Saves that fail, are cut short or collide.
struct SavingTests {
  static let settingsFile: String = ".config/tintproof/settings/studio.json"
  let shell: Shell

  init() throws {
    shell = try Shell()
    try shell.home.write("themes/a.json", "the old contents")
  }

  private func openStudio(after setup: String = ":") async throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(
      ["sh", "-c", setup + #"; exec "$0""#, Checkout.product("tintproof")], home: shell.home)
    try await terminal.waitForFrame()
    return terminal
  }

  @Test func aFullDiskKeepsTheOldThemeAndLeavesNoDraft() async throws {
    let (ending, output) = try await shell.run(
      "ulimit -f 1; tintproof resolve forest -o themes/a.json --force")
    #expect(ending == .exit(2) && output.contains("cannot write themes/a.json"), "\(output)")
    #expect(try shell.home.read("themes/a.json") == "the old contents")
    #expect(try await shell.run("ls -A themes").output == "a.json\r\n")
  }

  @Test func aFullDiskKeepsTheOldSettingsAndTheStudioRunning() async throws {
    try shell.home.write(Self.settingsFile, "{}")
    let terminal = try await openStudio(after: "ulimit -f 0")
    terminal.send("t")
    try await terminal.wait(for: "Forest")
    terminal.send("q")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(try shell.home.read(Self.settingsFile) == "{}")
  }

  @Test(
    .enabled(if: Checkout.canRun("strace"), "strace times the kill"),
    arguments: ["write", "fsync", "/^rename"])
  func aKillAtAnyStepKeepsTheOldTheme(systemCall: String) async throws {
    let (ending, output) = try await shell.run(
      """
      strace -f -o trace -e inject=\(systemCall):signal=KILL \
      tintproof resolve forest -o themes/a.json --force
      """)
    #expect(ending == .exit(128 + SIGKILL), "\(output)")
    #expect(try shell.home.read("themes/a.json") == "the old contents")
  }

  @Test func ofManySavesAtOnceOneIsKeptWhole() async throws {
    let (_, output) = try await shell.run(
      """
      ids='standard forest sunset midnight'
      for id in $ids; do tintproof resolve $id -o themes/a.json --force 2>/dev/null & done; wait
      for id in $ids; do tintproof resolve $id | cmp -s - themes/a.json && echo whole; done
      ls -A themes
      """)
    #expect(output == "whole\r\na.json\r\n")
  }

  @Test func twoStudiosKeepBothTheirChoices() async throws {
    let first = try await openStudio()
    let second = try await openStudio()
    first.send("tq")
    second.send("aq")
    #expect(try await first.waitForEnd() == .exit(0))
    #expect(try await second.waitForEnd() == .exit(0))
    let saved = try JSONSerialization.jsonObject(
      with: Data(shell.home.read(Self.settingsFile).utf8))
    let choices = try #require(saved as? [String: Any]).values.compactMap { $0 as? String }
    #expect(Set(choices).isSuperset(of: ["forest", "dark"]))
  }
}
