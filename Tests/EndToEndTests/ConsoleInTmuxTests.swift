import TestSupport
import Testing

@Suite(.enabled(if: Checkout.canRun("tmux"), "tmux is not installed"))
struct ConsoleInTmuxTests {
  @Test func theStudioLogsARefusalToItsConsoleAndToTheFile() async throws {
    let tmux = try await Tmux(columns: 140, rows: 40)
    let theme = try tmux.home.write("acme.json", ##"{ "light": { "text": "#eeeeee" } }"##)
    try tmux.start(Checkout.product("tintproof"), theme, "--log", tmux.home.path + "/log.jsonl")
    try await tmux.wait(for: "Overview")
    try tmux.press("F12")
    try await tmux.wait(for: "refused: text on")
    try await tmux.wait(for: "detected  term=")
    try tmux.press("F12")
    try tmux.type("q")
    try await tmux.wait(until: "a prompt") { $0.last { !$0.isEmpty } == "ready>" }
    let log = try tmux.home.read("log.jsonl")
    #expect(log.contains(#""file":"acme.json","folder":"<private>""#) && log.contains("finished"))
  }
}
