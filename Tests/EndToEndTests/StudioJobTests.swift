import Foundation
import TestSupport
import Testing

/// The studio's whole job, with the real program on a pseudo-terminal.
struct StudioJobTests {
  let home: TemporaryFolder

  init() throws {
    home = try TemporaryFolder()
  }

  func start(_ arguments: String...) throws -> PseudoTerminal {
    try PseudoTerminal([Checkout.product("tintproof")] + arguments, home: home)
  }

  /// Sends keys, has the whole screen drawn again, and waits until it shows `text`.
  func send(_ keys: String, to terminal: PseudoTerminal, expecting text: String) async throws {
    terminal.send(keys + "\u{c}")
    try await terminal.wait(for: text)
  }

  @Test func makesBreaksRepairsAndSavesATheme() async throws {
    let terminal = try start()
    try await terminal.wait(for: "q quit")
    try await send("n#D9480F\t\u{15}acme\r", to: terminal, expecting: "brand.neutrals")
    // The brand's three rows, six tones and three surfaces come before text and textMuted.
    try await send(
      String(repeating: "j", count: 13) + "\r#cccccc\r", to: terminal, expecting: "3 errors")
    // With no key after it, a toast is sure to be in the next frame that is written.
    terminal.send("f")
    try await terminal.wait(for: "Repaired")
    try await send("u", to: terminal, expecting: "3 errors")
    terminal.send("u\u{13}\u{15}\(home.path)/acme.json\r")
    try await terminal.wait(for: "Saved")
    terminal.send("q")
    #expect(try await terminal.waitForEnd() == .exit(0))

    let saved = try home.read("acme.json")
    #expect(saved.contains("#d9480f") && !saved.contains("#cccccc"))
    let validation = try start("validate", "--strict", home.path + "/acme.json")
    #expect(try await validation.waitForEnd() == .exit(0))
  }

  @Test func offersUnsavedWorkBackAfterAKill() async throws {
    let first = try start()
    try await first.wait(for: "q quit")
    try await send("n#0f766e\r", to: first, expecting: "unsaved")
    try await waitUntil("the recovery file") {
      let files = FileManager.default.subpaths(atPath: home.path) ?? []
      return files.contains {
        !$0.contains("/.tintproof-") && (try? home.read($0))?.isEmpty == false
          && $0.contains("recover")
      }
    }
    first.process.send(signal: SIGKILL)
    _ = try await first.waitForEnd()

    let second = try start()
    try await second.wait(for: "Unsaved work")
    try await send("\r", to: second, expecting: "48;2;15;118;110")
  }

  @Test func followsAFileThatIsRenamedOver() async throws {
    let path = try home.write("acme.json", #"{ "name": "Before" }"#)
    let terminal = try start(path)
    try await terminal.wait(for: "Before")
    #expect(rename(try home.write("draft", ##"{ "light": { "primary": "#0f766e" } }"##), path) == 0)
    try await terminal.wait(for: "48;2;15;118;110")
  }
}
