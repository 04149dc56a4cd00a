import TintproofViews

/// What `--help` prints for a command.
struct HelpPage {
  private static let width: Int = 80
  /// A longer term gets a line to itself, so that the column of descriptions stays wide.
  private static let termLimit: Int = 22

  let path: CommandPath

  var lines: [StyledLine] {
    let command = path.command
    let sections: [[StyledLine]] = [
      Self.paragraph(command.summary),
      Self.section("Usage", usages.map { "  \($0)" }),
      Self.paragraph(command.details ?? ""),
      commandTables,
      Self.table("Arguments", command.operands.map { ($0.name, $0.summary) }),
      Self.table("Options", command.acceptedOptions.map { (Self.term(for: $0), $0.summary) }),
      command.valueTable.map { Self.table($0.title, $0.rows) } ?? [],
      Self.section("Examples", command.examples.flatMap(Self.lines)),
    ]
    return Array(sections.filter { !$0.isEmpty }.joined(separator: [""]))
  }

  /// One table for each group, with their descriptions in one column.
  private var commandTables: [StyledLine] {
    let termWidth = Self.width(of: path.command.subcommands.map(\.name))
    let tables = path.command.groups.map { group in
      Self.table(group.title, group.commands.map { ($0.name, $0.summary) }, termWidth: termWidth)
    }
    return Array(tables.joined(separator: [""]))
  }

  private var usages: [String] {
    (path.command.action == nil ? [] : [path.synopsis])
      + (path.command.subcommands.isEmpty ? [] : ["\(path.name) COMMAND [OPTION...]"])
  }

  private static func term(for option: any CommandOption) -> String {
    (option.shortName.map { "\($0), " } ?? "") + option.name
      + (option.valueSyntax.map { " \($0.synopsis)" } ?? "")
  }

  private static func lines(for example: UsageExample) -> [StyledLine] {
    let call = [Program.name, example.arguments].filter { !$0.isEmpty }.joined(separator: " ")
    return ["  \(call, .strong)", "      \(example.purpose)"]
  }

  private static func paragraph(_ text: String) -> [StyledLine] {
    text.wrapped(to: width).map { "\($0)" }
  }

  private static func section(_ title: String, _ body: [StyledLine]) -> [StyledLine] {
    body.isEmpty ? [] : ["\(title + ":", .strong)"] + body
  }

  private static func width(of terms: [String]) -> Int {
    terms.map(\.columns).filter { $0 <= termLimit }.max() ?? termLimit
  }

  private static func table(
    _ title: String, _ rows: [(term: String, meaning: String)], termWidth: Int? = nil
  ) -> [StyledLine] {
    let termWidth = termWidth ?? width(of: rows.map(\.term))
    let indent = String.spaces(termWidth + 4)
    let body = rows.flatMap { term, meaning -> [StyledLine] in
      var rest = meaning.wrapped(to: width - indent.count)[...]
      var first: StyledLine = "  \(term, .strong)"
      if term.columns <= termWidth, let start = rest.popFirst() {
        first = "\(first)\(String.spaces(termWidth - term.columns + 2))\(start)"
      }
      return [first] + rest.map { "\(indent)\($0)" }
    }
    return section(title, body)
  }
}
