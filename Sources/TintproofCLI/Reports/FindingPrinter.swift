import Tintproof
import TintproofViews

/// Sets out a finding with its source line and a sample of the colours at fault.
struct FindingPrinter {
  private static let mostLines: Int = 7

  let theme: Theme?
  let channel: Channel

  func lines(for finding: Finding) -> [Line] {
    var lines: [Line] = []
    append(finding, to: &lines)
    return lines
  }

  /// Each finding with a blank line after it.
  func paragraphs(for findings: [Finding]) -> [Line] {
    var lines: [Line] = []
    lines.reserveCapacity(findings.count * Self.mostLines)
    for finding in findings {
      append(finding, to: &lines)
      lines.append("")
    }
    return lines
  }

  private func append(_ finding: Finding, to lines: inout [Line]) {
    lines.append("\(String(joining: finding.severity.rawValue, ": ", finding.message), .strong)")
    if let location = finding.location {
      lines.append("  \(location.path):\(location.line):\(location.column)")
      appendExcerpt(at: location, style: finding.severity == .error ? .error : .warning, to: &lines)
    }
    if let sample = sample(of: finding) { lines.append("  shown as  \(sample)") }
    if let help = finding.help { lines.append("  \("help:", .strong) \(help)") }
  }

  private func appendExcerpt(at location: FileLocation, style: CellStyle, to lines: inout [Line]) {
    guard !location.sourceLine.isEmpty else { return }
    let excerpt = SourceExcerpt(location)
    let number = String(location.line)
    let (gutter, indent) = (String.spaces(number.utf8.count), String.spaces(excerpt.caretOffset))
    let carets = String(repeatingASCII: "^", count: excerpt.caretWidth)
    lines.append("  \(number) \("│", .rule) \(excerpt.text)")
    lines.append("  \(gutter) \("│", .rule) \(indent)\(carets, style)")
  }

  private func sample(of finding: Finding) -> Line? {
    guard finding.code == .contrast, let appearance = finding.appearance,
      let scheme = theme?[appearance], let front = finding.foreground, let back = finding.background
    else { return nil }
    let (words, use) = Self.typicalUse(of: front)
    let (ink, ground) = (scheme[front], scheme[back])
    let caption: Line = "\(ink) on \(ground), \(use)"
    return Line.sample(words, ink, on: ground, depth: channel.depth).map { "\($0)  \(caption)" }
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
    default: ("● Deployed", "in status text, marks and progress bars")
    }
  }
}
