import Tintproof

/// Reads X resources. As in X, the most specific line for the terminal wins, and then the last.
enum XresourcesReader: FormatReader {
  private typealias Line = (name: ResourceName, resource: ResourcePreprocessor.Resource)

  static func recognizes(_ source: ImportSource) -> Bool {
    source.configLines.contains { line in
      line.halves(around: ":").flatMap { ResourceName($0.key) }
        .map { $0.program == nil || $0.namesTerminal || $0.isANSIColor } ?? false
    }
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    let file = try ResourcePreprocessor(source) { ResourceName($0) != nil }
    let lines: [Line] = file.resources.compactMap { line in
      ResourceName(line.name).map { ($0, line) }
    }
    var scheme = PartialScheme(notes: file.notes)
    let terminal = try terminal(options.scheme, among: lines.map(\.name), notes: &scheme.notes)
    let winners = winners(among: lines, for: terminal)
    for slot in SchemeSlot.all {
      guard let line = winners[.color(slot)]?.resource else { continue }
      scheme.colors[slot] = try line.source.color(line.written, of: slot) { _ in color(line.value) }
    }
    for slot in SchemeSlot.optional {
      scheme.colors[slot] = winners[.color(slot)].flatMap { color($0.resource.value) }
    }
    let missed = SchemeSlot.all.compactMap { winners[.color($0)] }.first(where: \.name.missesWidget)
    if let name = missed?.resource.name.string {
      scheme.notes.append("\(name) was read, but xterm ignores it; write * in place of the dot")
    }
    if let line = winners[.reverseVideo] { reverse(&scheme, by: line, in: terminal) }
    return try scheme.readResult(by: .xterm, path: source.path)
  }

  private static func reverse(_ scheme: inout PartialScheme, by line: Line, in terminal: String) {
    guard ["true", "on", "yes", "1"].contains(line.resource.value.lowercased()) else { return }
    let background = scheme.colors[.background]
    let foreground = scheme.colors[.foreground]
    // The X toolkit exchanges the default colours first. If the file sets a colour, xterm then
    // exchanges the pair again, which puts the remaining default back.
    guard ResourceName.xterms.contains(terminal), !line.name.namesWidget,
      background != nil || foreground != nil
    else {
      scheme.isReversed = true
      return
    }
    scheme.colors[.background] = foreground
    scheme.colors[.foreground] = background
  }

  /// The program whose colours are read. Window managers and menus have colours too, so one that is
  /// not a known terminal is taken only if it is asked for, or if no other line sets a colour.
  private static func terminal(
    _ wanted: String?, among names: [ResourceName], notes: inout [String]
  )
    throws(ImportError) -> String
  {
    let colors = names.filter { $0.setting != .reverseVideo }
    let known = (colors + names).filter(\.namesTerminal).compactMap(\.program)
    let unknown = colors.filter { $0.isANSIColor && !$0.namesTerminal }.compactMap(\.program)
    if let wanted, !(known + unknown).isEmpty {
      guard (known + unknown).contains(wanted.lowercased()) else {
        throw ImportError(.notFound("terminal", wanted, among: known + unknown))
      }
      return wanted.lowercased()
    }
    if known.isEmpty, colors.allSatisfy({ $0.program != nil }), let program = unknown.first {
      notes.append("the colours are \(program)'s, which is not known to be a terminal")
      return program
    }
    let first = known.first ?? "xterm"
    let terminal = first == "rxvt" && known.contains("urxvt") ? "urxvt" : first
    // A whole palette under an unknown name may be that of a terminal started with -name.
    let counts = Dictionary(unknown.map { ($0, 1) }, uniquingKeysWith: +)
    let other =
      colors.first { $0.namesTerminal && $0.precedence(for: terminal) == nil }?.program
      ?? unknown.first { counts[$0, default: 0] >= 8 }
    if let other {
      notes.append("the colours are \(terminal)'s; --scheme \(other) takes that program's")
    }
    return terminal
  }

  private static func winners(among lines: [Line], for terminal: String)
    -> [ResourceName.Setting: Line]
  {
    var best: [ResourceName.Setting: (rank: [Int], line: Line)] = [:]
    for line in lines {
      guard let rank = line.name.precedence(for: terminal),
        !rank.lexicographicallyPrecedes(best[line.name.setting]?.rank ?? [])
      else { continue }
      best[line.name.setting] = (rank, line)
    }
    return best.mapValues(\.line)
  }

  /// urxvt allows an opacity before the colour: `[90]#1d1f21`.
  private static func color(_ text: String) -> Color? {
    let color = text.hasPrefix("[") ? text.drop { $0 != "]" }.dropFirst() : text[...]
    return Color(x11: String(color), padsHex: true)
  }
}
