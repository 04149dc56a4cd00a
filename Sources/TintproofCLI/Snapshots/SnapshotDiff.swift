import TintproofAudit
import TintproofViews

/// The differences between a stored snapshot and the screen now, for a person to read.
struct SnapshotDiff {
  /// The most lines of a file that are compared one by one, and shown.
  private static let lineLimit: Int = 40
  /// The most changes of style that are named in a row. A gradient has one in each cell.
  private static let styleLimit: Int = 4

  let stored: String
  let current: String

  var lines: [StyledLine] {
    guard let old = Snapshot(stored), let new = Snapshot(current) else { return lineChanges }
    var lines: [StyledLine] = []
    if old.size != new.size {
      let sizes = [old.size, new.size].map { "\($0.width)x\($0.height)" }
      lines.append("  the size was \(sizes[0]), and is now \(sizes[1])")
    }
    lines += old.changes(to: new).flatMap(Self.lines)
    if old.cursor != new.cursor {
      let places = [old.cursor, new.cursor].map { $0.map { "at \($0)" } ?? "hidden" }
      lines.append("  the cursor was \(places[0]), and is now \(places[1])")
    }
    return lines.isEmpty ? lineChanges : lines
  }

  private static func lines(for change: Snapshot.RowChange) -> [StyledLine] {
    let isStyleOnly = change.old == change.new
    var lines: [StyledLine] = [
      "  \("line \(change.line)", .rule)\(isStyleOnly ? ", style only" : "")"
    ]
    if isStyleOnly {
      lines.append("    |\(change.new ?? "")|")
    } else {
      if let old = change.old { lines.append("  \("-", .error) |\(old)|") }
      if let new = change.new { lines.append("  \("+", .success) |\(new)|") }
    }
    if !change.carets.isEmpty { lines.append("     \(change.carets, .warning)") }
    for style in change.restyled.prefix(styleLimit) {
      let first = style.columns.lowerBound
      let last = style.columns.upperBound
      let columns = first == last ? "column \(first)" : "columns \(first)-\(last)"
      lines.append("    \(columns): \(style.old) \("→", .strong) \(style.new)")
    }
    let hidden = change.restyled.count - styleLimit
    return lines + (hidden > 0 ? ["    … and \(hidden) more"] : [])
  }

  /// The lines between those that both texts start and end with, compared by their position.
  private var lineChanges: [StyledLine] {
    var old = stored.split(separator: "\n", omittingEmptySubsequences: false)
    var new = current.split(separator: "\n", omittingEmptySubsequences: false)
    let sharedEnd = zip(old.reversed(), new.reversed()).prefix { $0.utf8.elementsEqual($1.utf8) }
      .count
    old.removeLast(sharedEnd)
    new.removeLast(sharedEnd)
    let changed = (0..<max(old.count, new.count)).filter {
      $0 >= min(old.count, new.count) || !old[$0].utf8.elementsEqual(new[$0].utf8)
    }
    var lines: [StyledLine] = []
    for index in changed.prefix(Self.lineLimit) {
      lines.append("  \("line \(index + 1)", .rule)")
      if index < old.count { lines.append("  \("-", .error) \(old[index].prefix(1_000))") }
      if index < new.count { lines.append("  \("+", .success) \(new[index].prefix(1_000))") }
    }
    let hidden = changed.count - Self.lineLimit
    return lines + (hidden > 0 ? ["  … and \(hidden) more lines"] : [])
  }
}
