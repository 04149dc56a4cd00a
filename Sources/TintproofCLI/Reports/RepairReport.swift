import Tintproof

/// What `fix` did, for people: a line for each change, then the verdict on the result.
struct RepairReport {
  let repair: Repair
  /// The edits to the file that are not simply a change.
  let notes: [String]
  let verdict: LoadResult
  let channel: Channel

  var lines: [Line] {
    let keys = repair.changes.map { "\($0.appearance.rawValue).\($0.role)" }
    let width = keys.map(\.columns).max() ?? 0
    let changes = zip(keys, repair.changes).map { key, change -> Line in
      "\(key.padded(to: width))  \(swatch(change.before)) → \(swatch(change.after))  \(change.reason)"
    }
    let details = changes + notes.map { "\("note:", .strong) \($0)" }
    return details + (details.isEmpty ? [] : [""]) + [summary]
  }

  static func lines(for error: RepairError) -> [Line] {
    let options = error.roles.map { "--keep \($0)" }.joined(separator: " or ")
    return ["\("error:", .strong) \(error)", "  help: leave out \(options)"]
  }

  private var summary: Line {
    let changes = repair.changes.count
    var parts = [
      changes > 0 ? String.count(changes, "change") : notes.isEmpty ? "nothing to change" : nil,
      "all \(verdict.checkedPairCount) pairs pass at \(repair.theme.level.rawValue)",
    ].compactMap(\.self)
    let warnings = verdict.report.warnings.count
    if warnings > 0 { parts.append("validate has \(String.count(warnings, "warning"))") }
    return
      "\(Line.mark(passes: true)) \(repair.theme.id, .strong): \(parts.joined(separator: "; "))"
  }

  private func swatch(_ color: Color) -> Line {
    let ink = color.label(at: .aa)
    return Line.sample(color.description, ink, on: color, depth: channel.depth) ?? "\(color)"
  }
}
