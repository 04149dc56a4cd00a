import Tintproof
import TintproofCatalog
import TintproofRender
import TintproofViews

/// A comparison as one web page, with before and after pictures of the catalog.
@MainActor
struct DiffPage {
  /// A picture takes about 10 kB, and finding the pages that changed means drawing them all.
  private static let picturedThemeLimit: Int = 6
  private static let pictureLimit: Int = 12
  /// The most rows of a table to show before the reader opens it.
  private static let openRowLimit: Int = 16

  let report: DiffReport

  var html: String {
    let chapters = report.chapters
    let pictured = chapters.indices.filter { chapters[$0].change.mayLookDifferent }
      .prefix(Self.picturedThemeLimit)
    let sections = chapters.enumerated().map { index, chapter in
      let limit = pictured.contains(index) ? Self.pictureLimit / pictured.count : 0
      return section(for: chapter.change, tables: chapter.tables, pictures: limit)
    }
    return ReportPage(
      title: title, status: report.status, summary: report.summary, sections: sections
    ).html
  }

  private var title: String {
    switch report.subject {
    case .themes(let old, let new): "\(old) → \(new)"
    case .branch(let reference, let commit):
      "Theme changes since \(reference) (\(commit.prefix(7)))"
    }
  }

  private func section(for change: ThemeChange, tables: [ChangeTable], pictures limit: Int)
    -> ReportPage.Section
  {
    var blocks: [ReportPage.Block] = report.isBranch ? [.paragraph(report.summary(of: change))] : []
    if !change.findings.isEmpty { blocks.append(.findings(change.findings)) }
    for table in tables.sorted(by: { $0.importance < $1.importance }) {
      let rows = ReportPage.Block.table(headings: table.headings, rows: table.cells)
      let isOpen = table.importance < .detail && table.cells.count <= Self.openRowLimit
      blocks +=
        isOpen
        ? [.heading(table.title), rows]
        : [.disclosure("\(table.title) (\(table.cells.count))", [rows])]
    }
    blocks += pictures(of: change, limit: limit)
    return report.isBranch
      ? ReportPage.Section(change.path, status: report.status(of: change), blocks: blocks)
      : ReportPage.Section("Changes", blocks: blocks.isEmpty ? [.paragraph("None.")] : blocks)
  }

  private func pictures(of change: ThemeChange, limit: Int) -> [ReportPage.Block] {
    guard change.mayLookDifferent else { return [] }
    guard limit > 0 else {
      let count = Self.picturedThemeLimit
      return [
        .paragraph("Only \(count) themes get pictures. Compare this one alone to see all of it.")
      ]
    }
    if let comparison = change.comparison { return pictures(of: comparison, limit: limit) }
    guard let theme = change.added, let page = CatalogPage.all.first else { return [] }
    return theme.appearances.map { mode in
      let frame = PageChange.picture(of: page, in: theme, mode)
      return .figure(ReportPage.Figure(frame, caption: "\(page.title), \(mode.rawValue)"))
    }
  }

  private func pictures(of comparison: ThemeComparison, limit: Int) -> [ReportPage.Block] {
    let pages = PageChange.all(in: comparison)
    guard !pages.isEmpty else { return [.paragraph("No page of the catalog looks different.")] }
    let shown = pages.prefix(limit).flatMap {
      [.heading($0.title), $0.pictures] as [ReportPage.Block]
    }
    let others = pages.dropFirst(limit).map(\.title)
    guard !others.isEmpty else { return shown }
    let summary = "\(String.count(others.count, "more page")) changed"
    return shown + [.disclosure(summary, [.paragraph(others.joined(separator: " · "))])]
  }
}

/// A catalog page that two themes draw differently, in light or dark mode.
@MainActor
private struct PageChange {
  let title: String
  private let before: Frame
  private let after: Frame
  /// The glyphs that are drawn in a pair that now fails.
  private var failing: Set<Point> = []
  private var changedCount: Int = 0
  private let isOverview: Bool

  /// The pages that changed, the most telling first.
  static func all(in comparison: ThemeComparison) -> [PageChange] {
    let modes = Appearance.allCases.filter { mode in
      [comparison.old, comparison.new].contains { $0.appearances.contains(mode) }
        && (comparison.new.appearance(for: mode) != mode
          || comparison.tokens.contains { !$0.path.hasPrefix(mode.opposite.rawValue + ".") })
    }
    return CatalogPage.all
      .flatMap { page in modes.compactMap { PageChange(page, $0, in: comparison) } }
      .sorted { $1.rank.lexicographicallyPrecedes($0.rank) }
  }

  static func picture(of page: CatalogPage, in theme: Theme, _ mode: Appearance) -> Frame {
    page.picture(store: .showing(theme, mode), options: ViewOptions(depth: .truecolor))
  }

  /// Returns nil if the page looks the same.
  private init?(_ page: CatalogPage, _ mode: Appearance, in comparison: ThemeComparison) {
    title = "\(page.title), \(mode.rawValue)"
    isOverview = page.section == nil
    before = Self.picture(of: page, in: comparison.old, mode)
    after = Self.picture(of: page, in: comparison.new, mode)
    let broken = Set(comparison.pairs.filter { $0.isBroken && $0.appearance == mode }.map(\.pair))
    for y in 0..<after.size.height {
      for x in 0..<after.size.width {
        let point = Point(x: x, y: y)
        let character = after.character(at: point)
        let style = after.style(at: point)
        if character != " ", style?.pair.map(broken.contains) == true { failing.insert(point) }
        if character != before.character(at: point)
          || !Self.looksAlike(style, before.style(at: point), isBlank: character == " ")
        {
          changedCount += 1
        }
      }
    }
    if changedCount == 0, failing.isEmpty, before.size == after.size { return nil }
  }

  var pictures: ReportPage.Block {
    let caption = failing.isEmpty ? "After" : "After, with the pairs that now fail outlined"
    return .comparison(
      before: ReportPage.Figure(before, caption: "Before"),
      after: ReportPage.Figure(after, caption: caption, marking: failing.contains))
  }

  /// Pages with failures come first, then the overview, then those that changed most for their size.
  private var rank: [Int] {
    [failing.isEmpty ? 0 : 1, isOverview ? 1 : 0, changedCount * 1000 / max(1, after.cells.count)]
  }

  private static func looksAlike(_ first: CellStyle?, _ second: CellStyle?, isBlank: Bool) -> Bool {
    guard let first, let second, isBlank, first.attributes.isDisjoint(with: .visibleOnBlanks) else {
      return first == second
    }
    return first.background == second.background
      && second.attributes.isDisjoint(with: .visibleOnBlanks)
  }
}
