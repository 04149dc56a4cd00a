import Foundation
import TestSupport
import Testing

@Suite(
  .enabled(if: ["tmux", "vim", "less"].allSatisfy(Checkout.canRun), "needs tmux, vim and less"))
struct RealProgramTests {
  enum Placement: String, CaseIterable {
    case fullScreen = "hand-off"
    case inline = "hand-off-inline"
  }

  private func start(_ placement: Placement, arguments: String) async throws -> Tmux {
    let tmux = try await Tmux(
      columns: 100, rows: 12, environment: ["EDITOR": "vim -u NONE -N -n", "SHELL": "/bin/sh"])
    try tmux.home.write("log", (1...99).map { "entry \($0)\n" }.joined())
    try tmux.enter("clear; echo earlier; '\(probePath)' \(placement.rawValue) \(arguments)")
    try await tmux.wait(for: "draft")
    return tmux
  }

  /// Waits until the terminal holds exactly `output` and then the app, or only a full-screen app.
  private func expect(
    _ app: [String], after output: [String], _ placement: Placement, in tmux: Tmux
  )
    async throws
  {
    let rows = (placement == .inline ? output : []) + app
    try await tmux.wait(until: "\(rows)") { $0.filter { !$0.isEmpty } == rows }
  }

  @Test(arguments: Placement.allCases)
  func vimEditsTheTextThroughControlZAndAResize(placement: Placement) async throws {
    let tmux = try await start(placement, arguments: "")
    try tmux.type("e")
    try await tmux.wait(for: "~")
    try tmux.press("C-z")
    try await tmux.wait(for: "ready>")
    #expect(try tmux.isRestored())
    try tmux.enter("clear; echo later; fg >/dev/null")
    try await tmux.wait(for: "~")
    try tmux.resize(columns: 24, rows: 9)
    try tmux.type("A" + String(repeating: " two", count: 6) + "\u{1b}:wq\r")
    let app = [#"result:"draft two two"#, #"two two two two""#, "draft two two two two", "two two"]
    try await expect(app, after: ["later"], placement, in: tmux)
  }

  @Test(arguments: Placement.allCases)
  func lessPagesAFileAndLeavesNothingBehind(placement: Placement) async throws {
    let tmux = try await start(placement, arguments: "log")
    try tmux.type("l")
    try await tmux.wait(for: "entry 11")
    try tmux.type("G")
    try await tmux.wait(for: "entry 99")
    try tmux.type("q")
    try await expect(["result:0", "draft"], after: ["earlier"], placement, in: tmux)
  }

  /// A shell that is killed never gives back the foreground that it took.
  @Test(arguments: Placement.allCases, [("exit 4", 4), ("kill -9 $$", 137)])
  func aShellsOutputStays(placement: Placement, ending: (command: String, status: Int))
    async throws
  {
    let tmux = try await start(placement, arguments: "")
    try tmux.type("s")
    try await tmux.wait(for: "ready>")
    #expect(try tmux.isRestored())
    try tmux.enter(ending.command)
    let output = ["earlier", "ready>" + ending.command]
    try await expect(["result:\(ending.status)", "draft"], after: output, placement, in: tmux)
    try tmux.type("q")
    try await expect(output + ["ready>"], after: [], placement, in: tmux)
  }

  @Test(arguments: Placement.allCases)
  func whatIsPrintedMeanwhileComesAfterTheChild(placement: Placement) async throws {
    let script = #"until [ -e "$0" ]; do sleep 0.01; done; echo child"#
    let tmux = try await start(placement, arguments: "sh -c '\(script)' busy")
    try tmux.type("b")
    let rows = ["earlier", "child", "stray line", "printed view", "ready>"]
    try await expect(rows, after: [], placement, in: tmux)
  }
}
