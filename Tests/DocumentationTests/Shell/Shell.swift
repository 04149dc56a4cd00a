import Foundation
import TestSupport

/// A reader's shell: an empty folder, a home of its own, a terminal, and this build on the `PATH`.
struct Shell {
  private let home: TemporaryFolder

  init() throws {
    home = try TemporaryFolder()
    try write("", to: ".keep")
    try home.write(".gitconfig", "[user]\nname = Reader\nemail = reader@example.com\n")
    try home.write("bin/.keep", "")
    try FileManager.default.createSymbolicLink(
      atPath: home.path + "/bin/tintproof", withDestinationPath: Checkout.product("tintproof"))
    // No sample may reach another machine or change this one.
    for program in ["apt", "apt-get", "curl", "dpkg", "secret-tool", "ssh", "sudo", "wget"] {
      let path = try home.write("bin/" + program, "#!/bin/sh\necho no $0 in samples >&2; exit 99\n")
      chmod(path, 0o755)
    }
  }

  func write(_ text: String, to name: String) throws {
    try home.write("work/" + name, text)
  }

  func read(_ name: String) throws -> String {
    try home.read("work/" + name)
  }

  /// Runs `script` up to its first failure, and presses `q` in each full-screen program.
  func run(_ script: String) async throws -> (status: Int32?, output: String) {
    let environment = [
      "PATH": home.path + "/bin:" + ProcessInfo.processInfo.environment["PATH", default: ""],
      "TMUX_TMPDIR": home.path, "GIT_ALLOW_PROTOCOL": "file", "GIT_PAGER": "cat",
    ]
    let terminal = try PseudoTerminal(
      ["bash", "-euo", "pipefail", "-c", "cd ~/work\n" + script], environment: environment,
      home: home)
    var screensLeft = 0
    try await waitUntil("the end of \(script)") {
      let screens = terminal.output.components(separatedBy: Self.openScreen).dropFirst()
      if screens.count > screensLeft, screens.last?.contains(Self.endFrame) == true {
        terminal.send("q")
        screensLeft = screens.count
      }
      return terminal.process.ending != nil
    }
    guard case .exit(let status) = terminal.process.ending else { return (nil, terminal.output) }
    return (status, terminal.output)
  }

  private static let openScreen = "\u{1b}[?1049h"
  private static let endFrame = "\u{1b}[?2026l"
}
