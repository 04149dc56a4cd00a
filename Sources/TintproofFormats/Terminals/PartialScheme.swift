import Tintproof

/// One of the colours that are taken from a terminal's file.
enum SchemeSlot: Hashable {
  case background
  case foreground
  case ansi(Int)
  case selection
  case selectedText

  /// The slots whose non-colour values are ignored. A file may omit them, or ask for reverse video.
  static let optional: [SchemeSlot] = [.selection, .selectedText]
  /// The 18 slots that every scheme has.
  static let all: [SchemeSlot] = [.background, .foreground] + (0..<16).map(ansi)
  /// The names of ANSI colours 0 to 7.
  static let hues: [String] = [
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
  ]
  /// The slots, by the names that X and kitty use.
  static let named: [String: SchemeSlot] = Dictionary(
    uniqueKeysWithValues: all.map { ($0.name, $0) })

  var name: String {
    switch self {
    case .background: "background"
    case .foreground: "foreground"
    case .ansi(let index): "color\(index)"
    case .selection: "selection_background"
    case .selectedText: "selection_foreground"
    }
  }
}

/// The colours that have been read from a terminal's file so far.
struct PartialScheme {
  var colors: [SchemeSlot: Color] = [:]
  var notes: [String] = []
  /// Whether the background and the foreground change places, defaults included.
  var isReversed: Bool = false

  /// Fills the missing colours with the defaults of `program`, and adds a note that lists them.
  mutating func completed(by program: TerminalProgram, path: String) throws(ImportError)
    -> TerminalScheme
  {
    guard isReversed || SchemeSlot.all.contains(where: { colors[$0] != nil }) else {
      throw ImportError(
        "\(path) sets none of \(program.name)'s background, foreground and 16 colours",
        help: notes.first ?? "check that it is the right file, and that it is not cut short")
    }
    let missing = SchemeSlot.all.filter { colors[$0] == nil }.map(\.name)
    if !missing.isEmpty {
      notes.append(
        "\(program.name)'s defaults stand in for \(missing.joined(separator: ", ")), "
          + "which the file leaves out; if it should have them, it may be cut short")
    }
    var all = zip(SchemeSlot.all, program.defaults).map { colors[$0] ?? Color(rgb: $1) }
    if isReversed { all.swapAt(0, 1) }
    return TerminalScheme(background: all[0], foreground: all[1], ansi: Array(all[2...]))
  }

  /// Completes the scheme, and makes a light-only or dark-only theme from it.
  func readResult(by program: TerminalProgram, path: String, name: String? = nil)
    throws(ImportError) -> ReadResult
  {
    var partial = self
    let scheme = try partial.completed(by: program, path: path)
    return ReadResult(name: name, theme: theme(of: scheme), notes: partial.notes)
  }

  /// The theme of the completed `scheme`, with the file's selection colours where they are usable.
  func theme(of scheme: TerminalScheme) -> Theme {
    var choice = RoleSelector(
      scheme, surface: [], raised: [], selection: [colors[.selection]].compactMap(\.self), muted: []
    )
    choice.offer([colors[.selectedText]].compactMap(\.self), asLabel: .onSelection, on: .selection)
    return choice.theme
  }
}
