import Tintproof
import TintproofJSON

/// A comparison of two themes, for a terminal, a pull request or a script.
struct DiffReport {
  private struct Table {
    let title: String
    let headings: [String]
    let rows: [[String]]
  }

  let diff: ThemeDiff

  var lines: [StyledLine] {
    tables.flatMap { table -> [StyledLine] in
      let widths = table.headings.indices.map { column in
        table.rows.map { $0[column].columns }.max() ?? 0
      }
      let rows = table.rows.map { row -> StyledLine in
        let cells = zip(row.dropLast(), widths).map { $0.padded(to: $1) } + row.suffix(1)
        return "  \(cells[0])  \(cells[1]) → \(cells[2...].joined(separator: "  "))"
      }
      return ["\(table.title, .strong)"] + rows + [""]
    } + ["\(StyledLine.mark(passes: !diff.breaksPairs)) \(summary)"]
  }

  var markdown: String {
    func row(_ cells: [String]) -> String { "| \(cells.joined(separator: " | ")) |\n" }
    let sections = tables.map { table in
      "\n### \(table.title)\n\n" + row(table.headings) + row(table.headings.map { _ in "---" })
        + table.rows.map { row($0.prefix(3).map(Self.codeSpan) + $0.dropFirst(3)) }.joined()
    }
    return "**\(diff.breaksPairs ? "✗" : "✓") \(summary)**\n" + sections.joined()
  }

  var json: JSONValue {
    let tokens = diff.tokens.map { token -> JSONValue in
      [
        "path": .string(token.path), "before": token.before.map { JSONValue($0) } ?? .null,
        "after": token.after.map { JSONValue($0) } ?? .null, "computed": .bool(token.isComputed),
      ]
    }
    let pairs = diff.worsePairs.map { change -> JSONValue in
      [
        "appearance": .string(change.appearance.rawValue),
        "foreground": .string(change.pair.foreground.name),
        "background": .string(change.pair.background.name), "before": .number(change.before),
        "after": .number(change.after), "required": .number(change.required),
        "passed": .bool(change.passedBefore), "passes": .bool(change.passes),
      ]
    }
    return ["breaks": .bool(diff.breaksPairs), "tokens": .array(tokens), "pairs": .array(pairs)]
  }

  private var summary: String {
    guard !diff.tokens.isEmpty else { return "no token changed" }
    let computed = diff.tokens.count(where: \.isComputed)
    let broken = diff.worsePairs.count(where: \.isBroken)
    return "\(String.count(diff.tokens.count - computed, "token")) changed"
      + (computed == 0 ? "" : " and \(computed) followed")
      + "; \(String.count(diff.worsePairs.count, "pair")) worse, \(broken) newly failing"
  }

  private var tables: [Table] {
    [
      Self.table("Changed", of: diff.tokens.filter { !$0.isComputed }),
      Self.table("Computed from those", of: diff.tokens.filter(\.isComputed)),
      Self.table("Pairs that now fail", of: diff.worsePairs.filter(\.isBroken)),
      Self.table("Pairs that got worse", of: diff.worsePairs.filter { !$0.isBroken }),
    ].filter { !$0.rows.isEmpty }
  }

  private static func table(_ title: String, of tokens: [ThemeDiff.TokenChange]) -> Table {
    Table(
      title: title, headings: ["Token", "Before", "After"],
      rows: tokens.map { [$0.path] + [$0.before, $0.after].map { $0?.description ?? "(none)" } })
  }

  private static func table(_ title: String, of pairs: [ThemeDiff.PairChange]) -> Table {
    let rows = pairs.map { change -> [String] in
      let needs = "needs \(JSONValue.number(change.required).text()):1"
      return [
        "\(change.appearance.rawValue) \(change.pair.foreground) on \(change.pair.background)",
        "\(ContrastRatio(change.before))", "\(ContrastRatio(change.after))",
        change.passes ? "still passes" : change.passedBefore ? needs : "already failed; \(needs)",
      ]
    }
    return Table(title: title, headings: ["Pair", "Before", "After", "Verdict"], rows: rows)
  }

  /// A code span stops text from being read as markup or a mention, and gives a colour a swatch.
  private static func codeSpan(_ text: String) -> String {
    let scalars = text.withVisibleControls.unicodeScalars
    let longestRun = scalars.split { $0 != "`" }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: longestRun + 1)
    let gap = longestRun == 0 ? "" : " "
    return fence + gap + scalars.map { $0 == "|" ? "\\|" : String($0) }.joined() + gap + fence
  }
}
