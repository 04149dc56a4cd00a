import Tintproof
import TintproofAudit
import TintproofJSON
import TintproofRender
import TintproofViews

/// An audit as a web page: each screen with its failing cells outlined, above its findings.
struct AuditPage {
  /// These limits keep the page small enough to open.
  private static let faultLimit: Int = 500
  private static let cellLimit: Int = 400_000

  private let report: AuditReport
  private let audit: Audit
  private let faults: ArraySlice<AuditFault>
  private let index: MarkedScreen.Index
  /// The indexes of the faults that a picture has shown so far.
  private var pictured: Set<Int> = []
  private var cellCount: Int = 0

  static func html(of report: AuditReport, audit: Audit) -> String {
    let faults = report.outcome.faults.prefix(faultLimit)
    var page = AuditPage(
      report: report, audit: audit, faults: faults, index: MarkedScreen.Index(faults))
    let screens = report.input.screens.indices.compactMap { page.section(forScreen: $0) }
    return ReportPage(
      title: "Audit of \(report.input.name)",
      status: !report.isValid ? .failed : report.warningCount > 0 ? .warning : .passed,
      summary: report.summary,
      sections: [page.gapSection].compactMap(\.self) + screens
        + [page.unpicturedSection].compactMap(\.self)
    ).html
  }

  private var gapSection: ReportPage.Section? {
    let gaps = report.outcome.gaps
    guard !gaps.isEmpty else { return nil }
    return ReportPage.Section(
      "Not checked", status: Self.status(of: gaps.map(\.severity)),
      blocks: [.findings(gaps.map { report.finding(for: $0) })])
  }

  private var unpicturedSection: ReportPage.Section? {
    let rest = faults.indices.filter { !pictured.contains($0) }
    let unlisted = report.outcome.faults.count - faults.count
    var blocks: [ReportPage.Block] = []
    if !rest.isEmpty {
      let reason = "This text scrolled away, was soon replaced, or is past the limit on pictures."
      blocks += [.paragraph(reason), table(of: rest.map { ($0, nil) })]
    }
    if unlisted > 0 {
      blocks.append(
        .paragraph(
          "This page has a limit of \(Self.faultLimit) pairs. --format json lists \(unlisted) more."
        ))
    }
    guard !blocks.isEmpty else { return nil }
    let severities = report.outcome.faults.enumerated().filter { !pictured.contains($0.offset) }
    return ReportPage.Section(
      "Not in a picture", status: Self.status(of: severities.map(\.element.severity)),
      blocks: blocks)
  }

  /// Each screen of a program is shown. A capture's is shown if it is the last or has a new fault.
  private mutating func section(forScreen number: Int) -> ReportPage.Section? {
    let input = report.input
    let frame = input.screens[number].frame
    guard cellCount < Self.cellLimit else { return nil }
    let views = views(of: frame)
    let found = Set(views.flatMap(\.screen.faults.keys))
    var title = input.key(beforeScreen: number).map { "After \($0)" } ?? "At the start"
    if !input.isCommand {
      let isLast = number == input.screens.count - 1
      guard isLast || !found.isSubset(of: pictured) else { return nil }
      title = number == 0 && isLast ? "The screen" : isLast ? "At the end" : "Screen \(number + 1)"
    }
    pictured.formUnion(found)
    cellCount += views.count * frame.cells.count
    // A run that failed did so on its last screen, which must not get a tick.
    let hasFailed =
      number == input.screens.count - 1 && input.gaps.contains { $0.severity == .error }
    return ReportPage.Section(
      title, status: hasFailed ? .failed : Self.status(of: found.map { faults[$0].severity }),
      blocks: views.flatMap { blocks(for: $0.screen, on: $0.appearance) })
  }

  /// The screen on each palette that shows a fault of its own, or else on one palette.
  private func views(of frame: Frame) -> [(screen: MarkedScreen, appearance: Appearance)] {
    let palettes = audit.palettes(for: report.input.tally)
    // Most terminals are dark, so that comes first.
    let ordered =
      palettes.filter { $0.appearance == .dark } + palettes.filter { $0.appearance != .dark }
    let all = ordered.map {
      (
        screen: MarkedScreen(frame, palette: $0, audit: audit, index: index),
        appearance: $0.appearance
      )
    }
    var shown: Set<Int> = []
    let needed = all.filter { view in
      defer { shown.formUnion(view.screen.faults.keys) }
      return !shown.isSuperset(of: view.screen.faults.keys)
    }
    return needed.isEmpty ? Array(all.prefix(1)) : needed
  }

  /// Words come first. Lines and symbols are only warnings and often many, so they are folded away.
  private func blocks(for screen: MarkedScreen, on appearance: Appearance) -> [ReportPage.Block] {
    func blocks(of kind: GlyphKind, noun: String) -> [ReportPage.Block] {
      let rows = screen.faults.filter { faults[$0.key].group.kind == kind }.sorted {
        $0.key < $1.key
      }
      guard !rows.isEmpty else { return [] }
      let caption = "On a \(appearance) terminal. The outlined \(noun) are hard to read."
      return [
        .figure(ReportPage.Figure(screen.frame, caption: caption, marks: screen.marks(of: kind))),
        table(of: rows.map { ($0.key, $0.value) }),
      ]
    }
    let words = blocks(of: .text, noun: "words")
    let symbols = blocks(of: .symbol, noun: "lines and symbols")
    switch (words.isEmpty, symbols.isEmpty) {
    case (true, true):
      let caption = "On a \(appearance) terminal. No pair is reported here."
      return [.figure(ReportPage.Figure(screen.frame, caption: caption))]
    case (false, false): return words + [.disclosure("Faint lines and symbols", symbols)]
    default: return words + symbols
    }
  }

  /// - Parameter rows: The index of each fault, and its first cell in the picture.
  private func table(of rows: [(index: Int, cell: Point?)]) -> ReportPage.Block {
    let cells = rows.map { index, cell -> [ReportPage.Cell] in
      let fault = faults[index]
      let pair = fault.group.pair
      let place = cell.map { "\($0.y + 1):\($0.x + 1)" }
      let suggestion = fault.group.isHiddenText ? nil : fault.suggestion
      return [
        .status(fault.severity.rawValue, Self.status(of: [fault.severity])),
        .code(place ?? "\(fault.place.line):\(fault.place.column)"),
        .sample(fault.place.sample ?? "", ink: pair.foreground, ground: pair.background),
        .text(fault.group.colors), .text("\(ContrastRatio(pair.ratio))"),
        .text("\(JSONValue.number(fault.required).text()):1"),
        suggestion.map { .sample("\($0)", ink: $0, ground: pair.background) } ?? .text(fault.help),
      ]
    }
    return .table(
      headings: ["Result", "At", "First seen as", "Colours", "Ratio", "Needs", "Fix"], rows: cells)
  }

  private static func status(of severities: [Finding.Severity]) -> ReportPage.Status {
    severities.contains(.error) ? .failed : severities.isEmpty ? .passed : .warning
  }
}
