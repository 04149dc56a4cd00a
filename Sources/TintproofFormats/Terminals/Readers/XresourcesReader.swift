import Tintproof

/// Reads X resources. As in X, a line for a specific terminal overrides a line for all programs.
enum XresourcesReader: FormatReader {
  private static let highlights: [String: SchemeSlot] = [
    "highlightcolor": .selection, "highlighttextcolor": .selectedText,
  ]

  /// The program and the colour that a resource name refers to.
  private struct Target {
    /// The program's name in lower case, or `nil` for all programs.
    let program: String?
    let slot: SchemeSlot

    init?(_ name: ConfigText) {
      guard name.count < 100, name.allSatisfy({ $0.isConfigWord || ".*?-".utf8.contains($0) })
      else { return nil }
      var parts = name.string.lowercased().split { $0 == "." || $0 == "*" }.map(String.init)
      guard let last = parts.popLast(), let slot = SchemeSlot.named[last] ?? highlights[last],
        last.count < name.count
      else { return nil }
      parts.removeAll { $0 == "vt100" || $0 == "?" }
      // A name with more components refers to a widget, such as a menu or a scroll bar.
      guard parts.count <= (name.begins("*") ? 0 : 1) else { return nil }
      program = parts.first
      self.slot = slot
    }

    var namesTerminal: Bool {
      guard let program else { return false }
      if case .ansi = slot { return true }
      return ["xterm", "uxterm", "urxvt", "rxvt", "st"].contains(program)
    }
  }

  static func recognizes(_ source: ImportSource) -> Bool {
    source.configLines.contains { line in
      line.halves(around: ":").flatMap { Target($0.key) }
        .map { $0.program == nil || $0.namesTerminal } ?? false
    }
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    let file = try ResourcePreprocessor(source) { Target($0) != nil }
    let lines = file.resources.compactMap { line in Target(line.name).map { (target: $0, line) } }
    var scheme = PartialScheme(notes: file.notes)
    let terminals = lines.filter(\.target.namesTerminal).compactMap(\.target.program)
    var terminal = terminals.first
    if let wanted = options.scheme, terminal != nil {
      terminal = wanted.lowercased()
      guard terminals.contains(wanted.lowercased()) else {
        throw ImportError(.notFound("terminal", wanted, among: terminals))
      }
    } else if let terminal, let other = terminals.first(where: { $0 != terminal }) {
      scheme.notes.append("the colours are \(terminal)'s; --scheme \(other) takes that terminal's")
    }
    let general = lines.filter { $0.target.program == nil }
    let specific = lines.filter { terminal != nil && $0.target.program == terminal }
    let winners = Dictionary((general + specific).map { ($0.target.slot, $0.1) }) { $1 }
    for slot in SchemeSlot.all {
      guard let line = winners[slot] else { continue }
      scheme.colors[slot] = try line.source.color(line.written, of: slot) { _ in color(line.value) }
    }
    for slot in SchemeSlot.optional {
      scheme.colors[slot] = winners[slot].flatMap { color($0.value) }
    }
    return try scheme.readResult(by: .xterm, path: source.path)
  }

  /// urxvt allows an opacity before the colour: `[90]#1d1f21`.
  private static func color(_ text: String) -> Color? {
    let color = text.hasPrefix("[") ? text.drop { $0 != "]" }.dropFirst() : text[...]
    return Color(x11: String(color), padsHex: true)
  }
}
