import TintproofRender
import TintproofViews

/// A program's screen as the text of a snapshot file: ``Frame/snapshot``, and then the cursor.
package struct Snapshot {
  /// How one row differs between two snapshots.
  package struct RowChange: Equatable {
    /// Counted from 1.
    package let line: Int
    /// Nil if that snapshot has fewer rows.
    package let old: String?
    package let new: String?
    /// Has a `^` under each cell that differs.
    package let carets: String
    /// The changes of style in cells that kept their character.
    package let restyled: [StyleChange]
  }

  package struct StyleChange: Equatable {
    /// Counted from 1.
    package var columns: ClosedRange<Int>
    package let old: String
    package let new: String
  }

  private struct NamedCell: Equatable {
    let character: Character?
    let style: String
  }

  private static let cursorPrefix: String = "cursor at "

  package let size: Size
  /// Such as `line 2, column 7`, or nil if the cursor is hidden.
  package let cursor: String?
  private let lines: [String]
  private let rows: [[NamedCell]]

  package static func text(of frame: Frame) -> String {
    guard let cursor = frame.cursor, cursor.isVisible else { return frame.snapshot }
    let place = "line \(cursor.position.y + 1), column \(cursor.position.x + 1)"
    return "\(frame.snapshot)\n\(cursorPrefix)\(place)\n"
  }

  /// Nil if `text` is not a snapshot.
  package init?(_ text: String) {
    let sections = text.utf8.split(separator: 0x0a, omittingEmptySubsequences: false)
      .map { Substring($0).unicodeScalars }.split(whereSeparator: \.isEmpty)
    guard (3...4).contains(sections.count), let lines = Self.unframed(sections[0]),
      let tags = Self.unframed(sections[1]), lines.count == tags.count,
      lines.count <= Frame.sizeLimit.height,
      (lines + tags).allSatisfy({ $0.count <= Frame.sizeLimit.width })
    else { return nil }
    var legend: [Unicode.Scalar: String] = [:]
    for entry in sections[2] {
      if let tag = entry.first { legend[tag] = String(Substring(entry.dropFirst(2))) }
    }
    guard tags.allSatisfy({ $0.unicodeScalars.allSatisfy { legend[$0] != nil } }) else {
      return nil
    }
    self.lines = lines
    size = Size(width: tags[0].unicodeScalars.count, height: lines.count)
    cursor = sections.dropFirst(3).first?.first.map {
      String(Substring($0).trimmingPrefix(Self.cursorPrefix))
    }
    rows = zip(lines, tags).map { line, tags in
      let characters = line.flatMap { $0.cellWidth == 2 ? [$0, nil] : [$0] }
      return zip(characters, tags.unicodeScalars).map {
        NamedCell(character: $0, style: legend[$1] ?? "")
      }
    }
  }

  package func changes(to new: Snapshot) -> [RowChange] {
    (0..<max(size.height, new.size.height)).compactMap { y in
      let before = rows.dropFirst(y).first
      let after = new.rows.dropFirst(y).first
      guard before != after else { return nil }
      let pairs = Array(zip(before ?? [], after ?? []))
      let changed = pairs.prefix(pairs.lastIndex { $0 != $1 }.map { $0 + 1 } ?? 0)
      return RowChange(
        line: y + 1, old: lines.dropFirst(y).first, new: new.lines.dropFirst(y).first,
        carets: String(changed.map { $0 == $1 ? " " : "^" }),
        restyled: Self.styleChanges(in: pairs))
    }
  }

  private static func styleChanges(in pairs: [(NamedCell, NamedCell)]) -> [StyleChange] {
    var changes: [StyleChange] = []
    for (x, (old, new)) in pairs.enumerated()
    where old.character == new.character && old.style != new.style {
      // A space has no foreground, so the words of one phrase are joined across it.
      if let index = changes.lastIndex(where: { $0.old == old.style && $0.new == new.style }),
        pairs[changes[index].columns.upperBound..<x].allSatisfy({ $0.0.character == " " })
      {
        changes[index].columns = changes[index].columns.lowerBound...x + 1
      } else {
        changes.append(StyleChange(columns: x + 1...x + 1, old: old.style, new: new.style))
      }
    }
    return changes
  }

  /// The rows without the bar at each end, or nil if one has none.
  private static func unframed(_ rows: ArraySlice<Substring.UnicodeScalarView>) -> [String]? {
    guard rows.allSatisfy({ $0.count >= 2 && $0.first == "|" && $0.last == "|" }) else {
      return nil
    }
    return rows.map { String(Substring($0.dropFirst().dropLast())) }
  }
}
