import TestSupport
import Testing

/// The probe shows its depth. That is 16 with the entry in these tests, and 256 if it is not found.
@Suite(.enabled(if: Checkout.canRun("tic"), "needs tic"))
struct TerminfoSearchTests {
  let home: TemporaryFolder

  init() throws { home = try TemporaryFolder() }

  /// Compiles the entry `rare` to `path` under the home.
  private func install(at path: String, colors: Int = 8) async throws {
    let scratch = try TemporaryFolder()
    let source = try scratch.write("source", "rare|a rare one,\n colors#\(colors), use=xterm,\n")
    let script = #"tic -o "$1" "$0" && mkdir -p "${2%/*}" && cp "$1"/*/rare "$2""#
    let tic = try PseudoTerminal([
      "sh", "-c", script, source, scratch.path, home.path + "/" + path,
    ])
    try #require(try await tic.waitForEnd() == .exit(0))
    withExtendedLifetime(scratch) {}
  }

  /// Starts the probe in a process of its own, since ncurses reads the real environment. In the
  /// variables, `~` stands for the home.
  private func probe(_ variables: [String: String], arguments: [String] = []) throws
    -> PseudoTerminal
  {
    let own = variables.mapValues { $0.replacing("~", with: home.path) }
    return try PseudoTerminal(
      [probePath] + arguments,
      environment: ["TERM": "rare", "COLORTERM": ""].merging(own) { $1 }, home: home)
  }

  @Test(arguments: [
    (".terminfo/r/rare", [:]), (".terminfo/72/rare", [:]),
    ("own/r/rare", ["TERMINFO": "~/own"]), ("own/72/rare", ["TERMINFO": "~/own"]),
    ("b/r/rare", ["TERMINFO_DIRS": "~/a::~/b"]), ("b/72/rare", ["TERMINFO_DIRS": "~/a::~/b"]),
    ("conda/share/terminfo/72/rare", ["CONDA_PREFIX": "~/conda", "TERMINFO": "~/empty"]),
    ("brew/share/terminfo/r/rare", ["HOMEBREW_PREFIX": "~/brew"]),
    (".nix-profile/share/terminfo/r/rare", [:]),
  ])
  func anEntryIsFound(path: String, variables: [String: String]) async throws {
    try await install(at: path)
    try await probe(variables).wait(for: "80x24/16/")
  }

  @Test func thePersonsOwnEntryComesFirst() async throws {
    try await install(at: ".terminfo/72/rare", colors: 0)
    try await install(at: "conda/share/terminfo/72/rare")
    try await probe(["CONDA_PREFIX": "~/conda"]).wait(for: "80x24/mono/")
  }

  @Test func aDamagedEntryIsPassedOver() async throws {
    try home.write(".terminfo/72/rare", "not an entry")
    try await probe([:]).wait(for: "80x24/256/")
    try await install(at: "conda/share/terminfo/72/rare")
    try await probe(["CONDA_PREFIX": "~/conda"]).wait(for: "80x24/16/")
  }

  @Test(arguments: [
    ([:], "<unset unset>"), (["TERMINFO": "/a", "TERMINFO_DIRS": "/b"], "</a /b>"),
  ])
  func aChildGetsTheVariablesAsTheyWere(variables: [String: String], printed: String) async throws {
    try await install(at: ".terminfo/72/rare")
    let script = #"echo "<${TERMINFO-unset} ${TERMINFO_DIRS-unset}>""#
    let terminal = try probe(variables, arguments: ["hand-off", "sh", "-c", script])
    try await terminal.waitForFrame()
    terminal.send("r")
    try await terminal.wait(for: printed)
  }
}
