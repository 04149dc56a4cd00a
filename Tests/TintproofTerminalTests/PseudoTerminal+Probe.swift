import Foundation
import TestSupport

let probePath: String = Checkout.product("TerminalProbe")

extension PseudoTerminal {
  /// Starts the probe and waits for its first frame.
  static func probe(
    _ arguments: String..., environment: [String: String] = [:], background: Background = .unknown
  ) async throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(
      [probePath] + arguments, environment: environment, background: background)
    try await terminal.waitForFrame()
    return terminal
  }

  /// Runs a shell script, in which `$0` is the probe.
  convenience init(script: String, environment: [String: String] = [:]) throws {
    try self.init(["sh", "-c", script, probePath], environment: environment)
  }

  /// Waits until no thread of the program runs any more.
  func waitUntilAsleep() async throws {
    // Polling or spinning would add to some thread's count of runs between any 20 looks.
    let tasks = "/proc/\(process.id)/task/"
    var last = [String?]()
    var unchanged = 0
    try await waitUntil("every thread to stay asleep") {
      let runs = try FileManager.default.contentsOfDirectory(atPath: tasks).map {
        try? String(contentsOfFile: tasks + $0 + "/status", encoding: .utf8)
      }
      let isAsleep = runs.allSatisfy { $0?.contains("(running)") == false }
      (last, unchanged) = (runs, isAsleep && runs == last ? unchanged + 1 : 0)
      return unchanged == 20
    }
  }
}
