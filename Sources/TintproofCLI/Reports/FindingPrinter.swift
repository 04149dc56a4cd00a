import Tintproof
import TintproofViews

/// Sets out a finding with its source line and a sample of the colours at fault.
struct FindingPrinter {
  let theme: Theme?
  let channel: Channel

  func lines(for finding: Finding) -> [Line] {
    var lines: [Line] = ["\("\(finding.severity.rawValue): \(finding.message)", .strong)"]
    if let location = finding.location {
      lines.append("  \(location)")
      lines += excerpt(at: location, caretStyle: finding.severity == .error ? .error : .warning)
    }
    if let sample = sample(of: finding) { lines.append("  shown as  \(sample)") }
    if let help = finding.help { lines.append("  \("help:", .strong) \(help)") }
    return lines
  }

  private func excerpt(at location: SourceLocation, caretStyle: CellStyle) -> [Line] {
    guard !location.sourceLine.isEmpty else { return [] }
    let excerpt = SourceExcerpt(location)
    let number = String(location.line)
    let carets = String(repeating: "^", count: excerpt.caretWidth)
    return [
      "  \(number) \("│", .rule) \(excerpt.text)",
      "  \(String.spaces(number.count)) \("│", .rule) \(String.spaces(excerpt.caretOffset))\(carets, caretStyle)",
    ]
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
