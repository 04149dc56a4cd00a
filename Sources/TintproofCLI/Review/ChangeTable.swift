import Tintproof
import TintproofJSON
import TintproofRender

/// One list of a theme's changed tokens or worse pairs. Every format shows the same lists.
struct ChangeTable {
  /// In the order of a web page, which hides a detail until the reader opens it.
  enum Importance: Comparable {
    case failure, change, detail
    /// Dozens of rows that follow from almost any change. Text shows only their number.
    case background
  }

  let title: String
  let headings: [String]
  let cells: [[ReportPage.Cell]]
  let importance: Importance

  /// The cells without their colours.
  var rows: [[String]] { cells.map { $0.map(Self.text) } }

  /// The tables that have rows, tokens first.
  static func all(for change: ThemeChange) -> [ChangeTable] {
    guard let comparison = change.comparison else { return [] }
    let tokens = comparison.tokens
    let pairs = comparison.pairs
    let computed = tokens.filter(\.isComputed)
    return [
      table("Changed", of: tokens.filter { !$0.isComputed }, as: .change),
      table("Computed from those", of: computed.filter { !$0.isContent }, as: .detail),
      table(
        "Computed for tints, diffs, code and charts", of: computed.filter(\.isContent),
        as: .background),
      table("Pairs that now fail", of: pairs.filter(\.isBroken), in: comparison),
      table("Pairs that got worse", of: pairs.filter { !$0.isBroken }, in: comparison),
    ].filter { !$0.cells.isEmpty }
  }

  private static func table(
    _ title: String, of tokens: [ThemeDiff.TokenChange], as importance: Importance
  ) -> ChangeTable {
    func cell(for value: TokenValue?) -> ReportPage.Cell {
      if case .color(let color) = value {
        .color(color)
      } else {
        .code(value?.description ?? "(none)")
      }
    }
    return ChangeTable(
      title: title, headings: ["Token", "Before", "After"],
      cells: tokens.map { [.code($0.path), cell(for: $0.before), cell(for: $0.after)] },
      importance: importance)
  }

  private static func table(
    _ title: String, of pairs: [ThemeDiff.PairChange], in comparison: ThemeComparison
  ) -> ChangeTable {
    let cells = pairs.map { change -> [ReportPage.Cell] in
      func sample(_ ratio: Double, in theme: Theme) -> ReportPage.Cell {
        let scheme = theme[theme.appearance(for: change.appearance)]
        return .sample(
          "\(ContrastRatio(ratio))", ink: scheme[change.pair.foreground],
          ground: scheme[change.pair.background])
      }
      let needs = "needs \(JSONValue.number(change.required).text()):1"
      return [
        .code(
          "\(change.appearance.rawValue) \(change.pair.foreground) on \(change.pair.background)"),
        sample(change.before, in: comparison.old), sample(change.after, in: comparison.new),
        change.passes
          ? .status("still passes", .passed)
          : .status(change.passedBefore ? needs : "already failed; \(needs)", .failed),
      ]
    }
    return ChangeTable(
      title: title, headings: ["Pair", "Before", "After", "Verdict"], cells: cells,
      importance: pairs.contains(where: \.isBroken) ? .failure : .detail)
  }

  private static func text(of cell: ReportPage.Cell) -> String {
    switch cell {
    case .text(let text), .code(let text), .sample(let text, _, _), .status(let text, _): text
    case .color(let color): color.description
    }
  }
}
