import TestSupport
import Testing

/// The sample app as a person uses it. No test waits for a toast, which on a busy machine can come
/// and go between two looks.
@Suite(.enabled(if: Checkout.canRun("tmux"), "tmux is not installed"))
struct DemoInTmuxTests {
  @Test func signsUpRestartsAServiceAndQuits() async throws {
    let tmux = try await Tmux()
    try tmux.start(Checkout.product("tintproof-demo"))
    try await tmux.wait(for: "Create account")
    try tmux.type("\tInitech\tops@initech.example\tcorrect horse\tcorrect horse\t \t\r")
    try await tmux.wait(for: "Filter services")

    try tmux.type("\r")
    try await tmux.wait(for: "Restart billing?")
    try tmux.type("\t\r")
    try await tmux.wait(until: "billing to be live") {
      $0.contains { $0.contains(/billing +Frankfurt +✓ Live/) }
    }
    try tmux.type("q")
    try await tmux.wait(until: "a prompt") { $0.last { !$0.isEmpty } == "ready>" }
    #expect(try tmux.isRestored())
  }

  @Test func saysWhyAThemeWasNotUsed() async throws {
    let tmux = try await Tmux()
    try tmux.start("env", "TINTPROOF_THEME=forrest", Checkout.product("tintproof-demo"))
    try await tmux.wait(for: "Create account")
    try tmux.type("\tInitech\tops@initech.example\tcorrect horse\tcorrect horse\t \t\r")
    try await tmux.wait(for: "Filter services")
    try tmux.type("q")
    try await tmux.wait(for: "warning: TINTPROOF_THEME")
  }

  @Test func takesItsLanguageFromTheEnvironment() async throws {
    let tmux = try await Tmux()
    try tmux.start("env", "LC_ALL=es_MX.UTF-8", Checkout.product("tintproof-demo"))
    try await tmux.wait(for: "Correo de trabajo")
  }
}
