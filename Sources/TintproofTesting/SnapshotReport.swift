import Tintproof
import TintproofRender
import TintproofViews

/// A web page about a snapshot that is missing or different.
struct SnapshotReport {
  /// A frame, and the theme that gives a colour to the roles that the frame does not use.
  typealias Screen = (frame: Frame, theme: Theme)

  let name: String
  /// Nil if there is no file.
  let stored: String?
  let text: String
  /// Nil for a snapshot of plain text.
  let drawn: Screen?

  var page: ReportPage {
    let lines = stored.map { LineDiff(from: $0, to: text).description } ?? text
    let listing = ReportPage.Section(
      stored == nil ? "What it would hold" : "Lines (- stored, + drawn)",
      blocks: [
        .listing(lines.split(separator: "\n", omittingEmptySubsequences: false).map(String.init))
      ])
    let screen = drawn.map { ReportPage.Section("Screen", blocks: pictures(of: $0)) }
    return ReportPage(
      title: "Snapshot \(name)", status: .failed,
      summary: "The snapshot \(stored == nil ? "is missing" : "differs"). "
        + "If the drawn one is right, record it with TINTPROOF_RECORD=1.",
      sections: [screen, listing].compactMap(\.self))
  }

  private func pictures(of drawn: Screen) -> [ReportPage.Block] {
    guard let old = stored.flatMap(SnapshotGrid.init), let new = SnapshotGrid(text) else {
      let reason = stored == nil ? "There is no stored screen." : "The stored file is not a screen."
      return [.paragraph(reason), .figure(ReportPage.Figure(drawn.frame, caption: "Drawn"))]
    }
    let before = old.frame(inColorsOf: drawn.frame, theme: drawn.theme)
    return [
      .comparison(
        before: ReportPage.Figure(before, caption: "Stored") { old[$0] != new[$0] },
        after: ReportPage.Figure(drawn.frame, caption: "Drawn") { old[$0] != new[$0] }),
      .paragraph(
        """
        Cells whose glyph or style differs are outlined. A snapshot keeps the names of roles and \
        not their colours, so the stored screen is shown in the colours of the drawn one. A role \
        that only the stored screen uses has its colour in \(drawn.theme.name).
        """),
    ]
  }
}

/// The cells of a screen, read back from the text of `Frame.snapshot`.
private struct SnapshotGrid {
  struct Entry: Equatable {
    /// Nil in the right half of a wide glyph.
    let character: Character?
    /// Such as `text on surface, bold`.
    let style: Substring
  }

  private static let attributes: [Substring: TextAttributes] = [
    "bold": .bold, "dim": .dim, "italic": .italic, "underline": .underline,
    "strikethrough": .strikethrough, "reverse": .reverse,
  ]

  private var rows: [[Entry]] = []

  /// Returns nil for text in any other form.
  init?(_ text: String) {
    let parts = text.split(separator: "\n\n").map { $0.split(separator: "\n") }
    guard parts.count == 3, parts[0].count == parts[1].count else { return nil }
    let legend = Dictionary(parts[2].map { ($0.first, $0.dropFirst(2)) }) { first, _ in first }
    for (line, tags) in zip(parts[0], parts[1]) {
      // Remove the bars as scalars, because a mark at the start of a row would join the first.
      let characters = String(line.unicodeScalars.dropFirst().dropLast())
        .flatMap { $0.cellWidth == 2 ? [$0, nil] : [$0] }
      let styles = tags.dropFirst().dropLast().compactMap { legend[$0] }
      guard characters.count == styles.count else { return nil }
      rows.append(zip(characters, styles).map(Entry.init))
    }
  }

  subscript(point: Point) -> Entry? {
    rows.dropFirst(point.y).first?.dropFirst(point.x).first
  }

  func frame(inColorsOf drawn: Frame, theme: Theme) -> Frame {
    let colors = Self.roleColors(of: drawn, theme: theme)
    let size = Size(width: rows.map(\.count).max() ?? 0, height: rows.count)
    var frame = Frame(size: size, appearance: drawn.appearance)
    var styleIndexes: [Substring: UInt32] = [:]
    for (y, row) in rows.prefix(frame.size.height).enumerated() {
      for (x, entry) in row.enumerated() {
        guard let character = entry.character else { continue }
        let width = max(1, character.cellWidth)
        guard x + width <= frame.size.width else { break }
        let index = styleIndexes[entry.style] ?? UInt32(frame.styles.count)
        if styleIndexes.updateValue(index, forKey: entry.style) == nil {
          frame.styles.append(Self.style(named: entry.style, colors: colors))
        }
        frame.put(frame.glyph(for: character, width: width), style: index, x: x, y: y)
      }
    }
    return frame
  }

  private static func roleColors(of frame: Frame, theme: Theme) -> [String: CellColor] {
    let scheme = theme[frame.appearance]
    var colors: [String: CellColor] = [:]
    for role in scheme.roles { colors[role.name] = .rgb(scheme[role]) }
    for style in frame.styles {
      guard let pair = style.pair else { continue }
      colors[pair.foreground.name] = style.foreground
      colors[pair.background.name] = style.background
    }
    return colors
  }

  private static func style(named name: Substring, colors: [String: CellColor]) -> CellStyle {
    func color(named name: Substring) -> CellColor {
      if name.hasPrefix("index "), let index = UInt8(name.dropFirst(6)) { return .indexed(index) }
      if name.hasPrefix("#"), let rgb = UInt32(name.dropFirst(), radix: 16) {
        return .rgb(Color(rgb: rgb))
      }
      return colors[String(name)] ?? .terminalDefault
    }
    let parts = (" " + name).split(separator: ", ")
    let roles = parts.first?.split(separator: " on ", omittingEmptySubsequences: false) ?? []
    return CellStyle(
      foreground: color(named: roles.first?.dropFirst() ?? ""),
      background: color(named: roles.last ?? ""),
      attributes: TextAttributes(parts.dropFirst().compactMap { attributes[$0] }))
  }
}
