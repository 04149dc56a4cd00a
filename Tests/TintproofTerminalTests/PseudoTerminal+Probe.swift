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
}
