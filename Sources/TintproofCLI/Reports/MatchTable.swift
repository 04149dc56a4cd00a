import Tintproof
import TintproofFormats
import TintproofViews

/// Shows what became of a set of tokens, in 80 columns.
///
/// ```text
/// Matched          light       dark        from
///   background     ██ #ffffff  ██ #1e1e1e  color.background.default
/// ```
struct MatchTable {
  private static let width: Int = 80
  private static let titleWidth: Int = 15

  let report: MatchReport
  let depth: ColorDepth
  /// Whether to name every token that was left out, and not one of each kind.
  let listsAll: Bool

  private var hasSwatches: Bool { depth == .truecolor || depth == .indexed }
  private var cellWidth: Int { hasSwatches ? 12 : 11 }

  /// The sections, each with a blank line after it.
  var lines: [StyledLine] {
    [matched, invented, leftOut].filter { $0.count > 1 }.flatMap { $0 + [""] }
  }

  /// A note or a warning, wrapped under its label.
  static func paragraph(_ label: String, _ text: String, indent: String = "") -> [StyledLine] {
    let margin = indent.columns + label.columns + 1
    return text.wrapped(to: width - margin).enumerated().map { place, line in
      place == 0 ? "\(indent)\(label, .strong) \(line)" : "\(String.spaces(margin))\(line)"
    }
  }

  private var matched: [StyledLine] {
    let modes = report.appearances.map { $0.rawValue.padded(to: cellWidth) }.joined()
    let room = Self.width - 2 - Self.titleWidth - modes.columns
    var lines: [StyledLine] = [
      "\("Matched".padded(to: Self.titleWidth + 2), .strong)\(modes)from"
    ]
    for row in report.rows {
      var line: StyledLine = "  \(row.title.padded(to: Self.titleWidth))"
      for mode in report.appearances { line.appendInterpolation(cell(row.colors[mode] ?? [])) }
      let isGroup = row.colors.values.contains { $0.count > 1 }
      let suffix = isGroup ? ", …" : row.isBlended ? " (blended)" : ""
      line.append(Self.end(of: row.token, in: room - suffix.columns) + suffix)
      lines.append(line)
    }
    return lines
  }

  private func cell(_ colors: [Color]) -> StyledLine {
    guard let first = colors.first else { return "\("·".padded(to: cellWidth))" }
    guard hasSwatches else {
      let text = colors.count > 1 ? "\(colors.count) colours" : first.description
      return "\(text.padded(to: cellWidth))"
    }
    if colors.count == 1 { return "\("██", .swatch(first, depth: depth)) \(first)  " }
    var strip: StyledLine = ""
    for color in colors.prefix(8) { strip.append("█", .swatch(color, depth: depth)) }
    strip.append(.spaces(cellWidth - min(8, colors.count)))
    return strip
  }

  private var invented: [StyledLine] {
    ["\("Invented", .strong) from \(report.origin)"]
      + report.invented.flatMap { group in
        group.summary.wrapped(to: Self.width - 2).map { line -> StyledLine in "  \(line)" }
      }
  }

  private var leftOut: [StyledLine] {
    let hint = listsAll ? "--map ROLE=TOKEN takes a colour" : "--list names them all"
    return ["\("Left out", .strong) (\(hint))"] + report.leftOut.flatMap(lines(for:))
  }

  private func lines(for kind: MatchReport.Kind) -> [StyledLine] {
    if listsAll { return ["  \(kind.title)"] + kind.names.map { "    \($0)" } }
    let digits = String(report.leftOut.map(\.names.count).max() ?? 0).count
    let titles = report.leftOut.map(\.title.columns).max() ?? 0
    let count = String(kind.names.count)
    let start =
      "  \(kind.title.padded(to: titles))  \(String.spaces(digits - count.count))\(count)  "
    let suffix = kind.names.count > 1 ? ", …" : ""
    let room = Self.width - start.columns - suffix.columns
    return ["\(start)\(Self.end(of: kind.names[0], in: room))\(suffix)"]
  }

  /// As much of a name's end as fits, because tokens differ there.
  private static func end(of name: String, in width: Int) -> String {
    guard name.columns > width else { return name }
    var end = name.suffix(width - 1)
    while String(end).columns >= width { end.removeFirst() }
    return "…" + end
  }
}
