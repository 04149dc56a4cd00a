/// tintproof(1), made from the declarations that the parser and `--help` use.
struct ManPage {
  private static let variables: KeyValuePairs<String, String> = [
    "TINTPROOF_THEME": "A theme's id or file, in place of the default and of a tenant's.",
    "TINTPROOF_APPEARANCE": "system, light or dark.",
    "TINTPROOF_CONTRAST": "high raises any theme to AAA.",
    "TINTPROOF_DEPTH": "truecolor, 256, 16 or mono, in place of what the terminal says.",
    "TINTPROOF_DENSITY": "compact, regular or roomy.",
    "TINTPROOF_GLYPHS": "nerd, unicode or ascii.",
    "TINTPROOF_MOTION": "reduced turns animations off.",
    "TINTPROOF_TOKEN_NAME": "The bearer token of the remote NAME, in place of the keyring's.",
    "NO_COLOR": "If it is not empty, nothing is coloured.",
  ]
  private static let files: KeyValuePairs<String, String> = [
    "$XDG_CONFIG_HOME/tintproof/themes/": "Your own themes, and tenants.json.",
    "$XDG_CONFIG_HOME/tintproof/settings/": "The theme and appearance that you last chose.",
    "$XDG_CONFIG_HOME/tintproof/remotes.json": "The remotes.",
    "$XDG_CACHE_HOME/tintproof/remotes/": "The themes that were synced.",
    "$XDG_STATE_HOME/tintproof/recovery/": "The studio's unsaved work.",
    "PREFIX/share/tintproof/theme.schema.json": "The JSON Schema of a theme file, for editors.",
  ]

  let root: CommandDefinition
  /// In the form 2030-12-31.
  let date: String

  var text: String {
    let path = CommandPath(root: root)
    let sections: [[String]] = [
      [#".TH \#(root.name.uppercased()) 1 \#(date) "\#(root.name) \#(Program.version)""#],
      // Turn off hyphenation and justification, which would add hyphens and spaces to options.
      [".nh", ".ad l"],
      Roff.section(
        "NAME", Roff.paragraph("\(root.name) - \(root.summary.lowercased().dropLast())")),
      Roff.section(
        "SYNOPSIS", [Self.synopsis(of: path), ".br", Roff.bold(root.name) + " COMMAND [OPTION...]"]),
      Roff.section("DESCRIPTION", Roff.paragraph(root.details ?? root.summary)),
      Roff.section("OPTIONS", Self.arguments(of: root) + commonOptions),
      Roff.section("COMMANDS", root.groups.flatMap(Self.entry)),
      root.groups.flatMap { group in
        Roff.section(group.title.uppercased(), Self.descriptions(of: group.commands, below: path))
      },
      Roff.section("ENVIRONMENT", Self.variables.flatMap { Roff.entry(Roff.bold($0), $1) }),
      Roff.section("FILES", Self.files.flatMap { Roff.entry(Roff.italic($0), $1) }),
      Roff.section("EXAMPLES", root.examples.flatMap(Self.entry)),
    ]
    return sections.joined().map { $0 + "\n" }.joined()
  }

  private var commonOptions: [String] {
    [".PP", "Every command also takes these:"]
      + root.acceptedOptions.dropFirst(root.options.count).flatMap(Self.entry)
  }

  private static func descriptions(of commands: [CommandDefinition], below path: CommandPath)
    -> [String]
  {
    commands.flatMap { command -> [String] in
      var path = path
      path.descend(to: command)
      return (command.action == nil ? [] : description(of: path))
        + descriptions(of: command.subcommands, below: path)
    }
  }

  private static func description(of path: CommandPath) -> [String] {
    let command = path.command
    let about = [command.summary, command.details].compactMap(\.self).joined(separator: " ")
    let examples = command.examples.flatMap(entry)
    return [".SS \(Roff.escaped(path.synopsis))"] + Roff.paragraph(about) + arguments(of: command)
      + (examples.isEmpty ? [] : [".PP", "For example:", ".RS 4"] + examples + [".RE"])
  }

  private static func synopsis(of path: CommandPath) -> String {
    Roff.bold(path.name) + Roff.escaped(String(path.synopsis.dropFirst(path.name.count)))
  }

  private static func arguments(of command: CommandDefinition) -> [String] {
    command.operands.flatMap { Roff.entry(Roff.italic($0.name), $0.summary) }
      + command.options.flatMap(entry) + (command.valueTable.map(table) ?? [])
  }

  private static func table(_ table: ValueTable) -> [String] {
    [".PP"] + Roff.paragraph(table.title + ":") + [".RS 4"]
      + table.rows.flatMap { Roff.entry(Roff.bold($0.term), $0.meaning) } + [".RE"]
  }

  private static func entry(for group: CommandGroup) -> [String] {
    Roff.entry(Roff.bold(group.title), group.commands.map(\.name).joined(separator: ", "))
  }

  private static func entry(for option: any CommandOption) -> [String] {
    let names = [option.shortName, option.name].compactMap { $0.map(Roff.bold) }
    let value = option.valueSyntax.map { " " + Roff.italic($0.synopsis) } ?? ""
    return Roff.entry(names.joined(separator: ", ") + value, option.summary)
  }

  private static func entry(for example: UsageExample) -> [String] {
    let call = [Program.name, example.arguments].filter { !$0.isEmpty }.joined(separator: " ")
    return Roff.entry(Roff.bold(call), example.purpose)
  }
}

/// Pieces of a page in the man(7) language. Each takes plain text, and escapes it.
private enum Roff {
  static func section(_ title: String, _ body: [String]) -> [String] {
    [".SH \(escaped(title))"] + body
  }

  /// Wraps the source lines, so that the roff file itself is readable.
  static func paragraph(_ text: String) -> [String] {
    text.wrapped(to: 72).map { ($0.hasPrefix(".") ? #"\&"# : "") + escaped($0) }
  }

  /// A term, which is already roff, with its meaning indented below it.
  static func entry(_ term: String, _ meaning: String) -> [String] {
    [".TP", term] + paragraph(meaning)
  }

  static func bold(_ text: String) -> String { #"\fB\#(escaped(text))\fR"# }

  static func italic(_ text: String) -> String { #"\fI\#(escaped(text))\fR"# }

  /// roff would turn dashes and quotes into typographic ones, which do not work in a shell.
  static func escaped(_ text: String) -> String {
    text.unicodeScalars.map { scalar in
      switch scalar {
      case "\\": return #"\e"#
      case "-": return #"\-"#
      case "'": return #"\(aq"#
      case "~": return #"\(ti"#
      case _ where scalar.isASCII: return String(scalar)
      default:
        let digits = String(scalar.value, radix: 16, uppercase: true)
        return #"\[u\#(String(repeating: "0", count: max(0, 4 - digits.count)))\#(digits)]"#
      }
    }.joined()
  }
}
