import TestSupport
import Testing
import Tintproof
import TintproofSystem
import TintproofTerminal

struct DetectionTests {
  private func terminal(_ assignments: String) -> Terminal {
    let pairs = assignments.split(separator: " ").map { assignment in
      let name = assignment.prefix { $0 != "=" }
      return (String(name), String(assignment.dropFirst(name.count + 1)))
    }
    return Terminal(environment: ProcessEnvironment(Dictionary(uniqueKeysWithValues: pairs)))
  }

  static let depths: [(String, ColorDepth, String)] = [
    ("TERM=xterm-256color COLORTERM=truecolor", .truecolor, "COLORTERM is truecolor"),
    ("TERM=xterm COLORTERM=24BIT", .truecolor, "COLORTERM is 24bit"),
    ("TERM=xterm-256color COLORTERM=yes", .indexed, "256 colours"),
    ("TERM=xterm", .basic, "8 colours"), ("TERM=linux", .basic, "8 colours"),
    ("TERM=vt100", .mono, "no colours"), ("TERM=dumb COLORTERM=truecolor", .mono, "dumb"),
    ("COLORTERM=truecolor", .mono, "TERM is not set"),
    ("TERM=xterm-unheard-of", .indexed, "terminfo lacks"),
    ("TERM=xterm-unheard-of COLORTERM=truecolor", .truecolor, "COLORTERM"),
    ("TERM=xterm COLORTERM=truecolor NO_COLOR=0", .mono, "NO_COLOR"),
    ("TERM=xterm COLORTERM=truecolor NO_COLOR=", .truecolor, "COLORTERM"),
    ("TERM=xterm NO_COLOR=1 TINTPROOF_DEPTH=256", .indexed, "TINTPROOF_DEPTH is 256"),
    ("TERM=xterm TINTPROOF_DEPTH=TrueColor", .truecolor, "TINTPROOF_DEPTH"),
    ("TERM=xterm TINTPROOF_DEPTH=many", .basic, #""many" is not truecolor, 256, 16 or mono"#),
    ("TERM=xterm-256color COLORTERM=truecolor STY=1.tty", .indexed, "may round"),
    ("TERM=tmux-256color COLORTERM=truecolor", .indexed, "may round"),
  ]

  @Test(arguments: depths)
  func depth(environment: String, expected: ColorDepth, reason: String) {
    let detected = terminal(environment).detectDepth()
    #expect(detected.depth == expected)
    #expect(detected.reason.contains(reason))
  }

  @Test func aTmuxThatHasGoneGives256() throws {
    let folder = try TemporaryFolder()
    let terminal = terminal("TERM=xterm COLORTERM=truecolor TMUX=\(folder.path)/gone,1,0")
    #expect(terminal.detectDepth().depth == .indexed)
  }

  @Test(
    .enabled(if: Checkout.canRun("tmux"), "tmux is not installed"),
    arguments: [(["RGB"], "truecolor"), (["256"], "256"), (["RGB", "256"], "256"), ([], "256")])
  func tmuxNeedsRGBInEveryClient(features: [String], expected: String) async throws {
    let tmux = try await Tmux()
    var clients: [PseudoTerminal] = []
    for feature in features { clients.append(try await tmux.attach(features: feature)) }
    try tmux.start("env", "COLORTERM=truecolor", probePath)
    try await tmux.wait(for: "80x24/\(expected)/")
    withExtendedLifetime(clients) {}
  }

  @Test(
    .enabled(if: Checkout.canRun("tmux") && Checkout.canRun("tic"), "needs tmux and tic"),
    arguments: [(false, "truecolor"), (true, "256")])
  func tmuxTakesSetrgbForRGB(hasPlainClient: Bool, expected: String) async throws {
    let tmux = try await Tmux()
    let entry = #"""
      rgb|with setrgbf and setrgbb,
        setrgbf=\E[38:2:%p1%d:%p2%d:%p3%dm, setrgbb=\E[48:2:%p1%d:%p2%d:%p3%dm, use=xterm-256color,

      """#
    let tic = try PseudoTerminal(["tic", "-x", "-o", tmux.home.path, tmux.home.write("ti", entry)])
    try #require(try await tic.waitForEnd() == .exit(0))
    let environment = ["TERM": "rgb", "TERMINFO": tmux.home.path]
    var clients = [try await tmux.attach(features: "256", environment: environment)]
    if hasPlainClient { clients.append(try await tmux.attach(features: "256")) }
    try tmux.start("env", "COLORTERM=truecolor", probePath)
    try await tmux.wait(for: "80x24/\(expected)/")
    withExtendedLifetime(clients) {}
  }

  @Test(arguments: [
    ("LANG=en_GB.UTF-8", true), ("LANG=xx_YY.utf8@latin", true), ("LC_CTYPE=UTF-8", true),
    ("LC_ALL= LANG=C.UTF-8", true), ("LC_ALL=C LANG=C.UTF-8", false), ("LANG=C", false),
    ("LANG=de_DE.ISO-8859-1", false), ("", false),
  ])
  func unicode(environment: String, expected: Bool) {
    #expect(terminal(environment).supportsUnicode == expected)
  }

  @Test(arguments: [
    ("15;0", Appearance.dark), ("0;15", .light), ("0;default;7", .light), ("7;8", .dark),
    ("0;234", .dark), ("0;254", .light), ("default;default", .light), ("", .light),
  ])
  func appearance(colors: String, expected: Appearance) {
    #expect(terminal("COLORFGBG=\(colors)").assumedAppearance == expected)
  }
}
