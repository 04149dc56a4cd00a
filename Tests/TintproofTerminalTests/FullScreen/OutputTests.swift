import TestSupport
import Testing

struct OutputTests {
  @Test(arguments: ["xterm-256color", "tmux-256color", "linux", "xterm-unheard-of"])
  func scrollingARowSendsLittleMoreThanThatRow(term: String) async throws {
    let environment = ["TERM": term, "TINTPROOF_DEPTH": "truecolor"]
    let terminal = try await PseudoTerminal.probe("table", environment: environment)
    terminal.send("n")
    let update = try await terminal.waitForFrame()
    #expect(update.hasPrefix("\u{1b}[?2026h"))
    #expect(update.contains("invoice \(23 * 7919)"))
    #expect(update.utf8.count < 300)
  }

  @Test func aSmallUpdateIsNotSynchronized() async throws {
    let terminal = try await PseudoTerminal.probe()
    terminal.resize(columns: 80, rows: 2)
    try await terminal.waitForFrame()
    // The first update after a redraw also moves the cursor to where ncurses left it.
    terminal.send("n")
    try await terminal.waitForFrame()
    terminal.send("n")
    #expect(try await !terminal.wait(for: "step:2").contains("\u{1b}[?2026h"))
  }

  @Test func twoRowsOfManyColorsAreSynchronized() async throws {
    let terminal = try PseudoTerminal([probePath, "pairs"], columns: 200, rows: 2)
    try await terminal.waitForFrame()
    terminal.send("n")
    try await terminal.waitForFrame()
    terminal.send("n")
    #expect(try await terminal.waitForFrame().hasPrefix("\u{1b}[?2026h"))
  }

  @Test(arguments: [("xterm-256color", true), ("screen-256color", false)])
  func italicGoesOnlyToATerminalThatHasIt(term: String, hasItalic: Bool) async throws {
    let output = try await PseudoTerminal.probe("random", environment: ["TERM": term]).output
    // Attributes come before colours, whose numbers could also be 3.
    #expect(output.contains(/\[(0;)?(1;)?(2;)?3(;[\d;]*)?m/) == hasItalic)
  }

  @Test func clustersAreSentWhole() async throws {
    let output = try await PseudoTerminal.probe("clusters").output
    for cluster in ["❤️", "👍🏽", "🇯🇵", "हि", "न्दी", "👨‍👩‍👧", "\u{1fae9}"] {
      #expect(output.contains(cluster))
    }
  }

  @Test func monoSendsNoColor() async throws {
    let output = try await PseudoTerminal.probe("table", environment: ["NO_COLOR": "1"]).output
    #expect(output.contains("Invoices"))
    #expect(!output.contains(/\[(3|4|9|10)\d[;m]/))
  }

  @Test(arguments: [("C", "ascii/???"), ("xx_YY.UTF-8", "unicode/é漢")])
  func textSuitsTheLocale(locale: String, expected: String) async throws {
    #expect(try await PseudoTerminal.probe(environment: ["LANG": locale]).output.contains(expected))
  }

  @Test func copiesThroughOSC52() async throws {
    let terminal = try await PseudoTerminal.probe()
    terminal.send("y")
    for encoded in ["w6k=", "VGludA==", "cHJvb2Yh"] {
      try await terminal.wait(for: "\u{1b}]52;c;\(encoded)\u{7}")
    }
  }
}
