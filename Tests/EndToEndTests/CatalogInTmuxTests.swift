import TestSupport
import Testing

/// The real program, seen as a person sees it.
@Suite(.enabled(if: Checkout.canRun("tmux"), "tmux is not installed"))
struct CatalogInTmuxTests {
  private func open(in tmux: Tmux, expecting theme: String = "Standard") async throws {
    try tmux.start("env", "COLORTERM=truecolor", Checkout.product("tintproof"))
    try await expect(theme, in: tmux)
  }

  /// Waits for a whole screen: the theme in the first row, and the footer in the last.
  private func expect(_ theme: String, rows: Int = 24, in tmux: Tmux) async throws {
    try await tmux.wait(until: "\(theme) in \(rows) rows") { lines in
      lines.count == rows && lines[0].contains(theme) && lines[rows - 1].hasSuffix("q quit")
    }
  }

  private func expectShell(in tmux: Tmux) async throws {
    try await tmux.wait(until: "a prompt") { $0.last { !$0.isEmpty } == "ready>" }
    #expect(try tmux.isRestored())
    try tmux.enter("echo status $?")
    try await tmux.wait(for: "ready>echo status $?")
  }

  @Test func goesRoundTheThemes() async throws {
    let tmux = try await Tmux()
    try await open(in: tmux)
    for theme in ["Forest", "Sunset", "Midnight", "High Contrast", "Standard"] {
      try tmux.type("t")
      try await expect(theme, in: tmux)
    }
  }

  @Test func fillsTheWindowAfterAResizeWithNoKey() async throws {
    let tmux = try await Tmux()
    try await open(in: tmux)
    for (columns, rows) in [(200, 60), (90, 26)] {
      try tmux.resize(columns: columns, rows: rows)
      try await expect("Standard", rows: rows, in: tmux)
    }
  }

  @Test(arguments: [("q", 0), ("C-c", 130)])
  func givesTheShellBack(key: String, status: Int) async throws {
    let tmux = try await Tmux()
    try await open(in: tmux)
    try tmux.press(key)
    try await expectShell(in: tmux)
    try await tmux.wait(for: "status \(status)")
  }

  @Test func suspendsAndResumes() async throws {
    let tmux = try await Tmux()
    try await open(in: tmux)
    try tmux.press("C-z")
    try await expectShell(in: tmux)
    try tmux.enter("fg")
    try await expect("Standard", in: tmux)
    try tmux.type("t")
    try await expect("Forest", in: tmux)
  }

  @Test func theChoiceSurvivesARestart() async throws {
    let tmux = try await Tmux(columns: 120)
    try await open(in: tmux)
    try tmux.type("tta")
    try await tmux.wait(for: "Sunset · dark")
    try tmux.type("q")
    try await expectShell(in: tmux)
    try await open(in: tmux, expecting: "Sunset · dark")
  }

  @Test(arguments: [("RGB", "2"), ("256", "5")])
  func leavesNoRoundingToTmux(features: String, form: String) async throws {
    let tmux = try await Tmux()
    let client = try await tmux.attach(features: features)
    try await open(in: tmux)
    let forms = try tmux.styledScreen().matches(of: /\[[34]8;(\d);/).map { String($0.1) }
    #expect(Set(forms) == [form])
    withExtendedLifetime(client) {}
  }
}
