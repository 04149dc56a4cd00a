import TintproofViews

/// What `--help` prints for a command.
struct HelpPage {
  private static let width: Int = 80
  /// A longer term gets a line to itself, so that it does not squeeze every description.
  private static let termLimit: Int = 22

  let path: CommandPath

  var lines: [Line] {
    let command = path.command
    let sections: [[Line]] = [
      Self.paragraph(command.summary),
      Self.section("Usage", usages.map { "  \($0)" }),
      Self.paragraph(command.details ?? ""),
      Self.table("Commands", command.subcommands.map { ($0.name, $0.summary) }),
      Self.table("Arguments", command.operands.map { ($0.name, $0.summary) }),
      Self.table("Options", command.acceptedOptions.map { (Self.term(for: $0), $0.summary) }),
      Self.section("Examples", command.examples.flatMap(Self.lines)),
    ]
    return Array(sections.filter { !$0.isEmpty }.joined(separator: [""]))
  }

  private var usages: [String] {
    (path.command.action == nil ? [] : [path.synopsis])
      + (path.command.subcommands.isEmpty ? [] : ["\(path.name) COMMAND [OPTION...]"])
  }

  private static func term(for option: Option) -> String {
    (option.shortName.map { "\($0), " } ?? "") + option.name
      + (option.value.map { " \($0.synopsis)" } ?? "")
  }

  private static func lines(for example: Command.Example) -> [Line] {
    let call = [Program.name, example.arguments].filter { !$0.isEmpty }.joined(separator: " ")
    return ["  \(call, .strong)", "      \(example.purpose)"]
  }

  private static func paragraph(_ text: String) -> [Line] {
    text.wrapped(to: width).map { "\($0)" }
  }

  private static func section(_ title: String, _ body: [Line]) -> [Line] {
    body.isEmpty ? [] : ["\(title + ":", .strong)"] + body
  }

  private static func table(_ title: String, _ rows: [(term: String, meaning: String)]) -> [Line] {
    let termWidth = rows.map(\.term.columns).filter { $0 <= termLimit }.max() ?? termLimit
    let indent = String.spaces(termWidth + 4)
    let body = rows.flatMap { term, meaning -> [Line] in
      var rest = meaning.wrapped(to: width - indent.count)[...]
      var first: Line = "  \(term, .strong)"
      if term.columns <= termWidth, let start = rest.popFirst() {
        first = "\(first)\(String.spaces(termWidth - term.columns + 2))\(start)"
      }
      return [first] + rest.map { "\(indent)\($0)" }
    }
    return section(title, body)
  }
}

extension CommandPath {
  var synopsis: String {
    ([name] + command.operands.map(\.synopsis) + (command.options.isEmpty ? [] : ["[OPTION...]"]))
      .joined(separator: " ")
  }
}
