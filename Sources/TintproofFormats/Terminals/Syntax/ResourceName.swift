/// The name in a line of X resources, such as `XTerm*vt100.background`, if a terminal may read it.
struct ResourceName {
  enum Setting: Hashable {
    case color(SchemeSlot)
    case reverseVideo
  }

  private static let settings: [String: Setting] = SchemeSlot.named.mapValues(Setting.color)
    .merging([
      "highlightcolor": .color(.selection), "highlighttextcolor": .color(.selectedText),
      "reversevideo": .reverseVideo,
    ]) { $1 }
  /// The terminals that draw in a widget named `vt100`.
  static let xterms: Set<String> = ["xterm", "uxterm", "koi8rxterm", "kterm"]
  private static let terminals: Set<String> = xterms.union([
    "urxvt", "rxvt", "mrxvt", "aterm", "eterm", "wterm", "st", "st-256color", "xst",
  ])

  /// The program's name in lower case, or `nil` for all programs.
  let program: String?
  let setting: Setting
  /// How specific the program, the widget and the setting are. It is 0 for a part that is left out.
  private let ranks: [Int]

  init?(_ name: ConfigText) {
    guard name.count < 100, name.allSatisfy({ $0.isConfigWord || ".*?-".utf8.contains($0) })
    else { return nil }
    var parts = Self.components(of: name)
    guard let last = parts.popLast(), let setting = Self.settings[last.text],
      last.text.utf8.count < name.count
    else { return nil }
    let isWidget = parts.last?.text == "vt100" || (parts.count == 2 && parts[1].text == "?")
    let widget = isWidget ? parts.popLast() : nil
    let program = parts.popLast()
    // Any other component is a widget such as a menu or a scroll bar.
    guard parts.isEmpty, program == nil || program?.text == "?" || !name.begins("*") else {
      return nil
    }
    self.program = program?.text == "?" ? nil : program?.text
    self.setting = setting
    ranks = [program?.rank ?? 0, widget?.rank ?? 0, last.rank]
  }

  /// Whether the program is known to be a terminal.
  var namesTerminal: Bool { program.map(Self.terminals.contains) ?? false }

  var isANSIColor: Bool { if case .color(.ansi) = setting { true } else { false } }

  var namesWidget: Bool { ranks[1] > 0 }

  /// Whether this is a line such as `XTerm.background`, which stops short of xterm's widget.
  var missesWidget: Bool {
    program.map(Self.xterms.contains) == true && !namesWidget && !ranks[2].isMultiple(of: 2)
  }

  /// The precedence of this line for `terminal`, to compare from the left as X does. It is `nil` if
  /// the line does not apply.
  func precedence(for terminal: String) -> [Int]? {
    guard let program else {
      return !namesWidget || Self.xterms.contains(terminal) ? [0] + ranks : nil
    }
    if program == terminal { return [missesWidget ? -1 : 2] + ranks }
    // urxvt reads the lines of rxvt too.
    return program == "rxvt" && terminal == "urxvt" ? [1] + ranks : nil
  }

  /// An instance name outranks a class, which outranks `?`. Among equals, `.` outranks `*`.
  private static func components(of name: ConfigText) -> [(text: String, rank: Int)] {
    name.split { ".*".utf8.contains($0) }.map { part in
      let binding = name[..<part.startIndex].reversed().prefix { ".*".utf8.contains($0) }
      let isClass = (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(part.first ?? 0)
      let kind = part.equals("?") ? 1 : isClass ? 2 : 3
      return (part.string.lowercased(), kind * 2 + (binding.contains(UInt8(ascii: "*")) ? 0 : 1))
    }
  }
}
