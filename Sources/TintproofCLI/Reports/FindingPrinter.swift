import Tintproof
import TintproofViews

/// Formats a finding with its source line and a sample of the colours that fail.
struct FindingPrinter {
  let theme: Theme?
  let channel: OutputChannel

  func lines(for finding: Finding) -> [StyledLine] {
    [text(of: [finding])]
  }

  /// Each finding with a blank line after it.
  func paragraphs(for findings: [Finding]) -> [StyledLine] {
    findings.isEmpty ? [] : [text(of: findings), ""]
  }

  /// Appends every piece to one buffer. A report can have tens of thousands of findings, and
  /// allocating each of their lines takes as long as formatting it.
  private func text(of findings: [Finding]) -> StyledLine {
    var text = StyledLine(byteCapacity: 320 * findings.count, spanCapacity: 5 * findings.count)
    for finding in findings {
      if text.length > 0 { text.appendLiteral("\n\n") }
      append(finding, to: &text)
    }
    return text
  }

  private func append(_ finding: Finding, to text: inout StyledLine) {
    text.append(in: .strong) {
      $0.append(finding.severity.rawValue)
      $0.appendLiteral(": ")
      $0.append(finding.message)
    }
    if let location = finding.location {
      append(location, style: finding.severity == .error ? .error : .warning, to: &text)
    }
    if let sample = sample(of: finding) {
      text.appendLiteral("\n  shown as  ")
      text.appendInterpolation(sample)
    }
    if let help = finding.help {
      text.appendLiteral("\n  ")
      text.append(in: .strong) { $0.appendLiteral("help:") }
      text.appendLiteral(" ")
      text.append(help)
    }
  }

  /// ```text
  ///   acme.json:35:13
  ///   35 │     "info": "#035491",
  ///      │             ^^^^^^^^^
  /// ```
  private func append(_ location: FileLocation, style: CellStyle, to text: inout StyledLine) {
    func startRow(gutter: String) {
      text.appendLiteral("\n  ")
      text.append(gutter)
      text.appendLiteral(" ")
      text.append(in: .rule) { $0.appendLiteral("│") }
      text.appendLiteral(" ")
    }
    let number = String(location.line)
    text.appendLiteral("\n  ")
    text.append(location.path)
    text.appendLiteral(":")
    text.append(number)
    text.appendLiteral(":")
    text.append(location.column)
    guard !location.sourceLine.isEmpty else { return }
    let excerpt = SourceExcerpt(location)
    startRow(gutter: number)
    text.append(excerpt.text)
    startRow(gutter: .spaces(number.utf8.count))
    text.append(" ", count: excerpt.caretOffset)
    text.append(in: style) { $0.append("^", count: excerpt.caretWidth) }
  }

  private func sample(of finding: Finding) -> StyledLine? {
    guard finding.code == .contrast, let appearance = finding.appearance,
      let scheme = theme?[appearance], let front = finding.foreground, let back = finding.background
    else { return nil }
    let (words, use) = Self.typicalUse(of: front)
    let ink = scheme[front]
    let ground = scheme[back]
    let caption: StyledLine = "\(ink) on \(ground), \(use)"
    return StyledLine.sample(words, ink, on: ground, depth: channel.depth).map {
      "\($0)  \(caption)"
    }
      ?? caption
  }

  private static func typicalUse(of role: ColorRole) -> (words: String, place: String) {
    switch role {
    case .text: ("Invoice 1042", "in headings and body text")
    case .textMuted: ("Due in 14 days", "in captions and hints")
    case .link: ("Learn more", "in links")
    case .onSelection: ("Invoice 1042", "in selected rows")
    case .borderStrong: ("├────────┤", "around fields and controls")
    case .focus: ("┣━━━━━━━━┫", "around the control that has the focus")
    case role.tone?.label: ("Continue", "on buttons, badges and chips")
    case role.tone?.text: ("● Deployed", "in status text, marks and progress bars")
    case _ where role.group == .charts: ("▂▄▆█▆▄", "in charts")
    case _ where role.group == .syntax: ("let total = 42", "in code and diffs")
    default: ("Invoice 1042", "wherever this role is drawn")
    }
  }
}

/// The part of a source line to show, and the cells to underline in it.
private struct SourceExcerpt {
  /// In scalars. A minified file is one line of up to a megabyte.
  private static let limit: Int = 100
  private static let leadIn: Int = 30

  let text: String
  let caretOffset: Int
  let caretWidth: Int

  init(_ location: FileLocation) {
    let line = location.sourceLine.unicodeScalars
    let start = max(0, location.column - 1)
    let length = min(location.length, Self.limit - Self.leadIn)
    // Fast path: in a short ASCII line, each byte is one cell, and the whole line is shown.
    if start + length <= location.sourceLine.utf8.count,
      location.sourceLine.utf8.count <= Self.limit,
      location.sourceLine.isPrintableASCII
    {
      text = location.sourceLine
      caretOffset = start
      caretWidth = max(1, length)
      return
    }
    let skipped = start + length > Self.limit ? start - Self.leadIn : 0
    let window = Array(line.dropFirst(skipped).prefix(Self.limit + 1))
    let shown = window.prefix(Self.limit)
    let before = (skipped > 0 ? "…" : "") + Self.text(of: shown.prefix(start - skipped))
    let rest = shown.dropFirst(start - skipped)
    text = before + Self.text(of: rest) + (window.count > Self.limit ? "…" : "")
    caretOffset = before.columns
    caretWidth = max(1, Self.text(of: rest.prefix(max(0, length))).columns)
  }

  /// Replaces tabs with spaces. A tab's width depends on the terminal, so carets would not line up.
  private static func text(of scalars: ArraySlice<Unicode.Scalar>) -> String {
    scalars.reduce(into: "") { if $1 == "\t" { $0 += "  " } else { $0.unicodeScalars.append($1) } }
  }
}
