import Tintproof
import TintproofSystem

/// The depth to draw at, and how it was chosen.
package struct DetectedDepth: Hashable, Sendable {
  package var depth: ColorDepth
  /// A phrase for reports, such as "COLORTERM is truecolor".
  package var reason: String

  init(_ depth: ColorDepth, because reason: String) {
    self.depth = depth
    self.reason = reason
  }
}

extension Terminal {
  /// Works out the depth without touching the screen. Inside tmux this runs `tmux` once.
  package func detectDepth() -> DetectedDepth {
    detectDepth(entry: environment["TERM"].flatMap(TerminfoEntry.init(installedAs:)))
  }

  /// Without `asksTmux` the answer comes at once, and inside tmux is 256 colours at most.
  func detectDepth(entry: TerminfoEntry?, asksTmux: Bool = true) -> DetectedDepth {
    guard let wanted = environment["TINTPROOF_DEPTH"] else {
      return supportedDepth(entry, asksTmux: asksTmux)
    }
    let keyword = wanted.lowercased().filter { !$0.isWhitespace }
    if let depth = ColorDepth(rawValue: keyword) {
      return DetectedDepth(depth, because: "TINTPROOF_DEPTH is \(keyword)")
    }
    var detected = supportedDepth(entry, asksTmux: asksTmux)
    detected.reason +=
      "; TINTPROOF_DEPTH is ignored: \(wanted.quotedForMessage) is not truecolor, 256, 16 or mono"
    return detected
  }

  private func supportedDepth(_ entry: TerminfoEntry?, asksTmux: Bool) -> DetectedDepth {
    if environment["NO_COLOR"] != nil { return DetectedDepth(.mono, because: "NO_COLOR is set") }
    guard let name = environment["TERM"] else {
      return DetectedDepth(.mono, because: "TERM is not set")
    }
    var detected = describedDepth(name: name, entry: entry)
    if detected.depth != .mono, let colorTerm = environment["COLORTERM"]?.lowercased(),
      colorTerm == "truecolor" || colorTerm == "24bit"
    {
      detected = DetectedDepth(.truecolor, because: "COLORTERM is \(colorTerm)")
    }
    guard detected.depth == .truecolor,
      let limitation = multiplexerLimitation(name: name, asksTmux: asksTmux)
    else {
      return detected
    }
    return DetectedDepth(.indexed, because: "\(detected.reason), but \(limitation)")
  }

  private func describedDepth(name: String, entry: TerminfoEntry?) -> DetectedDepth {
    let quoted = name.quotedForMessage
    guard let entry else {
      if name == "dumb" { return DetectedDepth(.mono, because: "TERM is \(quoted)") }
      // A name that the system lacks is nearly always a terminal newer than the system.
      return DetectedDepth(.indexed, because: "terminfo lacks \(quoted), so 256 is assumed")
    }
    let (depth, colors): (ColorDepth, String) =
      switch entry.numbers["colors"] ?? 0 {
      case _ where entry.hasDirectColor: (.truecolor, "24-bit colour")
      case let count where count >= 256: (.indexed, "\(count) colours")
      case let count where count >= 8: (.basic, "\(count) colours")
      default: (.mono, "no colours")
      }
    return DetectedDepth(depth, because: "terminfo gives \(quoted) \(colors)")
  }

  /// A multiplexer passes on the `COLORTERM` of the terminal that started it, even where it then
  /// rounds each colour to the nearest of 256 and so loses contrast.
  private func multiplexerLimitation(name: String, asksTmux: Bool) -> String? {
    if environment["TMUX"] != nil {
      guard asksTmux else { return "tmux has not been asked yet" }
      guard let clients = TmuxClients(environment: environment), !clients.isEmpty else {
        return "tmux named no attached client"
      }
      return clients.allHaveRGB ? nil : "a tmux client lacks the RGB feature"
    }
    let isInside = environment["STY"] != nil || name.hasPrefix("screen") || name.hasPrefix("tmux")
    return isInside ? "screen or tmux may round the colours" : nil
  }
}

/// The terminals that show the tmux session which this process runs in.
private struct TmuxClients {
  /// Generous, because a timeout drops the whole run to 256 colours. A tmux server that is this
  /// slow is not showing anything either.
  private static let timeLimit: Duration = .seconds(10)

  /// Each client's name, followed by its features.
  private let clients: [[Substring]]
  /// The clients whose terminfo entry has `setrgbf` and `setrgbb`, as kitty's has. tmux 3.3 sends
  /// them 24-bit colour without listing `RGB` among their features.
  private let namesWithRGBCapabilities: Set<Substring>

  /// Asks tmux, or fails if it does not answer.
  init?(environment: ProcessEnvironment) {
    let target = environment["TMUX_PANE"].map { ["-t", $0] } ?? []
    let command =
      ["tmux", "list-clients", "-F", ",#{client_name},#{client_termfeatures}"] + target
      + [";", "show-messages", "-T"]
    let tmux = Subprocess(command, environment: environment, timeLimit: Self.timeLimit)
    guard let outcome = try? tmux.runAndWait() else { return nil }
    let lines = outcome.output.split(separator: UInt8(ascii: "\n")).map {
      String(decoding: $0, as: UTF8.self)
    }
    clients = lines.filter { $0.hasPrefix(",") }.map { $0.split(separator: ",") }
    namesWithRGBCapabilities = Self.names(having: "setrgbf:", in: lines)
      .intersection(Self.names(having: "setrgbb:", in: lines))
  }

  var isEmpty: Bool { clients.isEmpty }

  var allHaveRGB: Bool {
    clients.allSatisfy { $0.contains("RGB") || !namesWithRGBCapabilities.isDisjoint(with: $0) }
  }

  /// Reads the output of `show-messages -T`. Each client has a line such as
  /// `Terminal 0: xterm-kitty for /dev/pts/1, flags=0x30:`, and then one for each capability, such
  /// as `208: setrgbf: (string) …` or `208: setrgbf: [missing]`.
  private static func names(having capability: Substring, in lines: [String]) -> Set<Substring> {
    var names: Set<Substring> = []
    var client: Substring = ""
    for line in lines {
      let words = line.utf8.split(separator: UInt8(ascii: " "), maxSplits: 5).map(Substring.init)
      if words.count > 4, words[0] == "Terminal" { client = words[4].dropLast() }
      if words.dropFirst().starts(with: [capability, "(string)"]) { names.insert(client) }
    }
    return names
  }
}
