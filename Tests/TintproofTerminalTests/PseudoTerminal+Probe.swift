import Foundation
import TestSupport

let probePath: String = Checkout.product("TerminalProbe")
let endOfFrame: String = "\u{1b}[?2026l"

extension PseudoTerminal {
  /// Starts the probe and waits for its first frame.
  static func probe(
    _ arguments: String..., environment: [String: String] = [:], background: Background = .unknown
  ) async throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(
      [probePath] + arguments, environment: environment, background: background)
    try await terminal.wait(for: endOfFrame)
    return terminal
  }

  /// Runs a shell script, in which `$0` is the probe.
  convenience init(script: String, environment: [String: String] = [:]) throws {
    try self.init(["sh", "-c", script, probePath], environment: environment)
  }

  /// Whether the line modes are back, and each screen mode was last set as a shell needs it.
  var isRestored: Bool {
    let output = output
    let wanted = [1049: "l", 25: "h", 1000: "l", 1002: "l", 1006: "l", 2004: "l", 2031: "l"]
    return isCooked
      && wanted.allSatisfy { output.components(separatedBy: "[?\($0)").last?.hasPrefix($1) == true }
  }
}
