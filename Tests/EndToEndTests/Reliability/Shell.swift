import TestSupport

/// Runs bash scripts in a scratch home, where `tintproof` is the real program with no terminal and
/// 512 MB of address space.
struct Shell {
  let home: TemporaryFolder

  init() throws {
    home = try TemporaryFolder()
  }

  /// The output holds both streams.
  func run(_ script: String) async throws -> (ending: ChildProcess.Ending?, output: String) {
    let whole = """
      cd; PATH="${0%/*}:$PATH"; set -o pipefail
      [ "$(uname)" = Darwin ] || ulimit -v 524288
      {
      \(script)
      } </dev/null 2>&1 | cat
      """
    let terminal = try PseudoTerminal(
      ["bash", "-c", whole, Checkout.product("tintproof")], home: home)
    return (try await terminal.waitForEnd(), terminal.output)
  }
}
