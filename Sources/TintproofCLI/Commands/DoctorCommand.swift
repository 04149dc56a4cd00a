import Tintproof
import TintproofJSON
import TintproofLibc
import TintproofSystem
import TintproofTerminal
import TintproofViews

enum DoctorCommand {
  private enum Format: String, CaseIterable {
    case text, json
  }

  private static let format: Option<Format, Never> = SharedOptions.format(Format.self)

  static let command: CommandDefinition = CommandDefinition(
    name: "doctor", summary: "Print what a bug report needs about this terminal and set-up.",
    details: "It changes nothing, and shows no variable that could hold a secret.",
    options: [format],
    examples: [UsageExample("doctor", "Learn why colours or characters look wrong.")],
    action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let sections = Diagnosis(console: console).sections
    if arguments.value(of: format) == .json {
      let members = sections.flatMap(\.facts).map {
        JSONValue.Member(
          $0.name,
          JSONValue(omittingNil: [
            "value": .string($0.value), "note": $0.note.map(JSONValue.string),
          ]))
      }
      try console.output.write(JSONValue.object(members).text() + "\n")
    } else {
      try console.output.print(Array(sections.map(lines).joined(separator: [""])))
    }
    return .success
  }

  private static func lines(for section: Diagnosis.Section) -> [StyledLine] {
    let width = max(section.facts.map(\.name.count).max() ?? 0, 10) + 2
    return ["\(section.title, .strong)"]
      + section.facts.map {
        "  \($0.name.padded(to: width))\($0.value)\($0.note.map { " (\($0))" } ?? "")"
      }
  }
}

/// The facts that `doctor` prints.
private struct Diagnosis {
  struct Fact {
    let name: String
    let value: String
    /// Where the value came from, or what is wrong with it.
    var note: String?
  }

  struct Section {
    let title: String
    let facts: [Fact]
  }

  /// Only these are shown: another variable, even one of this program's, may hold a token.
  private static let variables: [String] = [
    "TERM_PROGRAM", "COLORTERM", "COLORFGBG", "NO_COLOR", "TINTPROOF_THEME", "TINTPROOF_APPEARANCE",
    "TINTPROOF_DEPTH", "TINTPROOF_CONTRAST", "TINTPROOF_DENSITY", "TINTPROOF_GLYPHS",
    "TINTPROOF_MOTION", "TINTPROOF_PLAIN",
  ]

  let console: Console

  private var environment: ProcessEnvironment { console.environment }
  private var terminal: Terminal { Terminal(environment: environment) }

  var sections: [Section] {
    let set = Self.variables.compactMap { name in
      environment[name].map { Fact(name: name, value: environment.hidingHome(in: $0)) }
    }
    return [
      Section(title: "Program", facts: [Fact(name: "version", value: Program.version), system]),
      Section(title: "Terminal", facts: [name, size, depth, background, locale]),
      Section(title: "Files", facts: files), Section(title: "Variables", facts: set),
    ].filter { !$0.facts.isEmpty }
  }

  private var system: Fact {
    var names = utsname()
    uname(&names)
    func text<Field>(_ field: Field) -> String {
      withUnsafeBytes(of: field) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
    let parts = [text(names.sysname), text(names.release), text(names.machine)]
    return Fact(name: "system", value: parts.joined(separator: " "))
  }

  private var name: Fact {
    let layers = [("TMUX", "in tmux"), ("STY", "in screen"), ("SSH_TTY", "over ssh")]
      .filter { environment[$0.0] != nil }.map(\.1)
    return Fact(
      name: "TERM", value: environment["TERM"] ?? "not set",
      note: layers.isEmpty ? nil : layers.joined(separator: ", "))
  }

  private var size: Fact {
    guard console.output.isTerminal, let size = terminal.size else {
      return Fact(name: "size", value: "unknown", note: "the output is not a terminal")
    }
    return Fact(name: "size", value: "\(size.width)x\(size.height)")
  }

  private var depth: Fact {
    let detected = terminal.detectDepth()
    return Fact(name: "depth", value: detected.depth.rawValue, note: detected.reason)
  }

  private var background: Fact {
    if console.output.isTerminal, let color = terminal.queryScheme()?.background {
      let appearance = Appearance(background: color).rawValue
      return Fact(name: "background", value: appearance, note: "the terminal says \(color)")
    }
    let reason = console.output.isTerminal ? "the terminal did not say" : "no terminal to ask"
    let source = environment["COLORFGBG"] == nil ? "assumed" : "from COLORFGBG"
    return Fact(
      name: "background", value: terminal.assumedAppearance.rawValue, note: "\(source); \(reason)")
  }

  private var locale: Fact {
    let variable = ["LC_ALL", "LC_CTYPE", "LANG"].first { environment[$0] != nil }
    let glyphs = terminal.supportsUnicode ? "Unicode is drawn" : "not UTF-8, so only ASCII is drawn"
    return Fact(
      name: "locale", value: variable.flatMap { environment[$0] } ?? "not set",
      note: (variable.map { "from \($0); " } ?? "") + glyphs)
  }

  private var files: [Fact] {
    let places = [
      ("config", environment.configFolder.map { Path.join($0, Program.name) }),
      ("themes", environment.themesFolder),
      ("settings", FileSettings(appName: "studio", environment: environment.variables)?.path),
      ("state", environment.stateFolder.map { Path.join($0, Program.name) }),
      ("cache", environment.cacheFolder.map { Path.join($0, Program.name) }),
    ]
    return places.map { name, path in
      guard let path else { return Fact(name: name, value: "none", note: "HOME is not set") }
      let problem = access(path, R_OK | W_OK) == 0 ? nil : "cannot be both read and written"
      return Fact(
        name: name, value: environment.hidingHome(in: path),
        note: File.kind(at: path) == nil ? "not made yet" : problem)
    }
  }
}
