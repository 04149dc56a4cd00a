import TintproofSystem

/// The terminals that show the tmux session which this process runs in.
struct TmuxClients {
  /// Giving up costs the whole run its colours, and a server that is this slow shows nothing anyway.
  private static let timeLimit: Duration = .seconds(10)

  private let features: [[Substring]]

  /// Asks tmux, or fails if it does not answer.
  init?(environment: ProcessEnvironment) {
    let target = environment["TMUX_PANE"].map { ["-t", $0] } ?? []
    let command = ["tmux", "list-clients", "-F", ",#{client_termfeatures}"] + target
    let tmux = Subprocess(command, environment: environment, timeLimit: Self.timeLimit)
    guard let outcome = try? tmux.runAndWait() else { return nil }
    let output = String(decoding: outcome.output, as: UTF8.self)
    features = output.split(separator: "\n").map { $0.split(separator: ",") }
  }

  var isEmpty: Bool { features.isEmpty }
  var allHaveRGB: Bool { features.allSatisfy { $0.contains("RGB") } }
}
