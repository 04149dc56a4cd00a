import Tintproof

enum ListCommand {
  static let command: CommandDefinition = CommandDefinition(
    name: "list", summary: "List the known themes, the id first on each line.",
    details: "Your own themes go in $XDG_CONFIG_HOME/tintproof/themes.",
    options: [SharedOptions.themes],
    examples: [UsageExample("list --themes brands", "Also the themes in ./brands.")], action: run
  )

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let finder = try ThemeFinder(arguments, console: console)
    let files = finder.folders.flatMap { finder.loader.check(folder: $0) }
    for file in files where file.theme == nil {
      if let error = file.report.errors.first {
        console.warn("\(error.location?.description ?? file.path): \(error.message)")
      }
    }
    // Files may share an id, so look each id up to find the theme that other commands use.
    var seen: Set<String> = []
    let ids = (ThemeRegistry().ids + [Theme.terminal.id] + files.compactMap(\.theme?.id)).filter {
      seen.insert($0).inserted
    }
    let rows = ids.compactMap { row(for: Verdict(finder.loader.check(.named($0)))) }
    try console.output.print(aligned(rows))
    return .success
  }

  private static func row(for verdict: Verdict) -> [String]? {
    guard let theme = verdict.theme else { return nil }
    return [
      theme.id, theme.name, verdict.isValid ? theme.level.rawValue : "refused",
      theme.appearances.map(\.rawValue).joined(separator: ", "), verdict.path ?? "built in",
    ]
  }

  private static func aligned(_ rows: [[String]]) -> [StyledLine] {
    let widths = (rows.first ?? []).indices.map { column in
      rows.map { $0[column].columns }.max() ?? 0
    }
    return rows.map { row in
      let cells = zip(row.dropLast(), widths).map { $0.padded(to: $1 + 2) } + row.suffix(1)
      return "\(cells[0], .strong)\(cells.dropFirst().joined())"
    }
  }
}
