import TestSupport
import Testing

/// Presses Tab in real shells, which have loaded their scripts as an installation has them do.
@Suite(.enabled(if: ["tmux", "bash", "zsh", "fish"].allSatisfy(Checkout.canRun)))
struct CompletionInShellsTests {
  static let starts = [
    "bash": #"echo 'PS1=shell:; . ./script' >rc; exec bash --rcfile rc"#,
    "zsh":
      #"mv script _tintproof; echo 'PS1=shell:; fpath+=~; autoload compinit; compinit -u -D' >.zshrc; exec zsh -d"#,
    "fish":
      #"exec fish -N -C 'function fish_prompt; echo shell:; end; set fish_autosuggestion_enabled 0; source script'"#,
  ]

  static let completions = [
    ("val", "validate"),
    ("remote rem", "remote remove"),
    ("validate --stri", "validate --strict"),
    ("validate --format sar", "validate --format sarif"),
    ("validate --format=sar", "validate --format=sarif"),
    ("get --depth=256 --theme high", "get --depth=256 --theme high-contrast"),
    ("render --locale=de overv", "render --locale=de overview"),
    ("validate two", #"validate two\ words.json"#),
    (#"validate two\ w"#, #"validate two\ words.json"#),
    ("validate --output=two", #"validate --output=two\ words.json"#),
    ("list --themes bra", "list --themes brands/"),
    ("get --themes brands --theme ac", "get --themes brands --theme acme"),
  ]

  /// What is typed before Tab, and the argument that the program must then be given.
  static let awkwardWords: [(typed: String, argument: String)] = [
    ("validate zr", "zr`date`"),
    (#"validate zr\`d"#, "zr`date`"),
    ("validate 'zr", "zr`date`"),
    (#"validate "zr"#, "zr`date`"),
    ("validate --theme=zr", "--theme=zr`date`"),
    ("validate zs", #"zs $(date);'a"&!b*"#),
    ("validate 'zs", #"zs $(date);'a"&!b*"#),
    (#"validate "zs"#, #"zs $(date);'a"&!b*"#),
    ("validate zc", "zc:dark=1@x"),
    ("validate zc:", "zc:dark=1@x"),
    ("validate zc:dark=1@", "zc:dark=1@x"),
    ("validate --tenant zt", #"zt\$(date)"#),
    ("import zf", "zf:`date` $HOME.conf"),
    ("import zf:", "zf:`date` $HOME.conf"),
    ("import zd\tf", "zd$(date)/file"),
  ]

  @Test(arguments: starts.keys.sorted())
  func tabFinishesTheWord(shell: String) async throws {
    let tmux = try await Tmux(columns: 100)
    for file in ["two words.json", "brands/acme.json", "brands.txt"] {
      try tmux.home.write(file, "{}")
    }
    try await start(shell, in: tmux)
    for (typed, completed) in Self.completions {
      try tmux.type("tintproof \(typed)\t")
      try await tmux.wait(until: completed) { $0.contains("shell:tintproof \(completed)") }
      try tmux.press("C-u")
    }
  }

  @Test(arguments: starts.keys.sorted())
  func aCompletedWordReachesTheProgramAsItIs(shell: String) async throws {
    let tmux = try await Tmux(columns: 100, rows: 60)
    let files = [
      ".config/tintproof/themes/a.json": #"{ "id": "zr`date`" }"#,
      ".config/tintproof/themes/b.json": #"{ "id": "zs $(date);'a\"&!b*" }"#,
      ".config/tintproof/themes/c.json": #"{ "id": "zc:dark=1@x" }"#,
      ".config/tintproof/themes/tenants.json": #"{ "zt\\$(date)": "forest" }"#,
      "zf:`date` $HOME.conf": "", "zd$(date)/file": "",
    ]
    for (name, text) in files { try tmux.home.write(name, text) }
    try await start(shell, in: tmux)
    for (index, (typed, argument)) in Self.awkwardWords.enumerated() {
      // Ctrl-A goes to the start of the line, so that `printf` shows what the shell made of it.
      try tmux.type("tintproof \(typed)\t\u{1}printf '\(index)<%s>\\n' \r")
      try await tmux.wait(for: "\(index)<\(argument)>")
    }
  }

  private func start(_ shell: String, in tmux: Tmux) async throws {
    try tmux.enter("PATH='\(Checkout.product(""))':$PATH; tintproof completions \(shell) -o script")
    try tmux.enter("clear; " + #require(Self.starts[shell]))
    try await tmux.wait(until: "a prompt") { $0.contains("shell:") }
  }
}
