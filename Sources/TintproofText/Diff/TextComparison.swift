/// Compares two texts line by line.
struct TextComparison {
  private typealias Change = CommonSubsequence.Change

  /// Lines with their line feeds, as bytes. Strings would call two spellings of `é` equal.
  private let old: [ArraySlice<UInt8>]
  private let new: [ArraySlice<UInt8>]

  init(old: String, new: String) {
    self.old = Self.lines(of: old)
    self.new = Self.lines(of: new)
  }

  func hunks(context: Int) -> [Patch.Hunk] {
    let context = min(max(context, 0), old.count)
    var groups: [[Change]] = []
    for change in CommonSubsequence.changes(from: old, to: new) {
      if let last = groups.last?.last, change.old.lowerBound - last.old.upperBound <= 2 * context {
        groups[groups.count - 1].append(change)
      } else {
        groups.append([change])
      }
    }
    return groups.map { hunk(of: $0, context: context) }
  }

  private func hunk(of changes: [Change], context: Int) -> Patch.Hunk {
    let lead = min(context, changes[0].old.lowerBound)
    let oldStart = changes[0].old.lowerBound - lead
    let newStart = changes[0].new.lowerBound - lead
    var oldIndex = oldStart
    var newIndex = newStart
    var lines: [Patch.Line] = []
    func add(_ count: Int, _ kind: Patch.Line.Kind) {
      for _ in 0..<count {
        var line = Self.line(from: kind == .added ? new[newIndex] : old[oldIndex])
        line.kind = kind
        if kind != .added {
          oldIndex += 1
          line.oldNumber = oldIndex
        }
        if kind != .removed {
          newIndex += 1
          line.newNumber = newIndex
        }
        lines.append(line)
      }
    }
    for change in changes {
      add(change.old.lowerBound - oldIndex, .context)
      add(change.old.count, .removed)
      add(change.new.count, .added)
    }
    add(min(context, old.count - oldIndex), .context)
    return Patch.Hunk(
      oldLines: oldStart + 1..<oldIndex + 1, newLines: newStart + 1..<newIndex + 1, heading: "",
      lines: lines)
  }

  private static func line(from bytes: ArraySlice<UInt8>) -> Patch.Line {
    if bytes.last == UInt8(ascii: "\n") { return Patch.Line(bytes: bytes.dropLast()) }
    return Patch.Line(text: String(decoding: bytes, as: UTF8.self), ending: .missing)
  }

  private static func lines(of text: String) -> [ArraySlice<UInt8>] {
    var rest = Array(text.utf8)[...]
    var lines: [ArraySlice<UInt8>] = []
    while !rest.isEmpty {
      let end = rest.firstIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? rest.endIndex
      lines.append(rest[..<end])
      rest = rest[end...]
    }
    return lines
  }
}
