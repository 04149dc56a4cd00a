import TestSupport
import Testing

@Suite(.enabled(if: Checkout.canRun("tmux"), "tmux is not installed"))
struct AskInTmuxTests {
  private static let script: String = """
    region=$(printf 'Oregon\\nFrankfurt\\n' | "$1" ask choose --title Region)
    token=$(TINTPROOF_PLAIN=1 "$1" ask input Token --secure </dev/null)
    "$1" ask confirm Deploy? >/dev/null 2>&1
    echo "got $region, ${#token} characters and status $?."
    """

  @Test func aScriptCapturesOnlyTheAnswers() async throws {
    let tmux = try await Tmux()
    try tmux.start("sh", tmux.home.write("ask.sh", Self.script), Checkout.product("tintproof"))
    try await tmux.wait(for: "Oregon")
    try tmux.type("fra")
    try tmux.press("Enter")
    try await tmux.wait(for: "Token:")
    try tmux.enter("heron")
    try await tmux.wait(for: "Deploy?")
    try tmux.press("C-c")
    try await tmux.wait(for: "got Frankfurt, 5 characters and status 130.")
    #expect(try tmux.lines().contains("✓ Region           Frankfurt"))
    #expect(try !tmux.lines().contains { $0.contains("Oregon") })
    #expect(try tmux.isRestored())
  }
}
