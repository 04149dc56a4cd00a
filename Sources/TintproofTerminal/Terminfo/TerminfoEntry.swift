internal import CNcurses
import Synchronization
import TintproofSystem

/// The capabilities of a terminal, by their terminfo(5) names.
struct TerminfoEntry: Sendable {
  var flags: Set<String> = []
  var numbers: [String: Int32] = [:]
  var strings: [String: String] = [:]
  var hasDirectColor: Bool = false

  /// Whether the cursor moves by ECMA-48 sequences, as ``Sequences`` assumes.
  var isANSI: Bool { strings["cup"]?.hasPrefix("\u{1b}[") == true && strings["clear"] != nil }
}

extension TerminfoEntry {
  /// The terminfo library keeps the entry that it is reading in a global.
  private static let library: Mutex<Void> = Mutex(())

  private static let usedFlags: [String] = [
    "am", "bce", "msgr", "xenl", "xon",
  ]

  /// `hpa vpa cub cuf cuu cud` are left out, because ncurses spends a third of a repaint comparing
  /// ways to move the cursor. `rep` is left out because some entries claim it falsely.
  private static let usedStrings: [String] = [
    "cup", "home", "cr", "cub1", "cud1", "cuf1", "cuu1", "clear", "ed", "el", "el1", "ech",
    "csr", "ri", "bold", "dim", "rev", "smul", "sitm", "smcup", "rmcup",
  ]

  /// Reads the capabilities that we use from the system's entry, or fails if it has none.
  init?(installedAs name: String) {
    guard let entry = Self.library.withLock({ _ in Self.find(name) }) else { return nil }
    self = entry
  }

  private static func find(_ name: String) -> TerminfoEntry? {
    if let entry = read(name) { return entry }
    return TerminfoDatabase(environment: .current).compiledEntries(named: name).lazy
      .compactMap { TerminfoDatabase.offering($0) { read(name) } }.first
  }

  private static func read(_ name: String) -> TerminfoEntry? {
    let previous = set_curterm(nil)
    defer {
      if let loaded = set_curterm(previous) { del_curterm(loaded) }
    }
    var status: Int32 = 0
    // A status of 1 with an error is an entry that curses cannot use, such as a printer's.
    guard tp_load_entry(name, &status) == OK else { return status == 1 ? TerminfoEntry() : nil }
    var entry = TerminfoEntry(flags: Set(usedFlags.filter { tp_flag_capability($0) > 0 }))
    for name in usedStrings {
      entry.strings[name] = tp_string_capability(name).map { String(cString: $0) }
    }
    entry.numbers["colors"] = max(tp_number_capability("colors"), 0)
    entry.hasDirectColor =
      tp_flag_capability("RGB") > 0 || tp_flag_capability("Tc") > 0
      || tp_number_capability("colors") >= 1 << 24
    return entry
  }

  /// What every terminal emulator supports. It is used when the named entry is not installed.
  static var fallback: TerminfoEntry {
    let sequences = [
      "cup": "[%i%p1%d;%p2%dH", "home": "[H", "clear": "[H\u{1b}[2J", "ed": "[J", "el": "[K",
      "csr": "[%i%p1%d;%p2%dr", "ri": "M", "bold": "[1m", "dim": "[2m", "sitm": "[3m",
      "smul": "[4m", "rev": "[7m", "smcup": "[?1049h", "rmcup": "[?1049l",
    ]
    var strings = sequences.mapValues { "\u{1b}" + $0 }
    strings["cr"] = "\r"
    return TerminfoEntry(flags: ["am", "msgr", "xenl"], strings: strings)
  }
}

extension TerminfoEntry {
  /// Added to `0xrrggbb` to make a colour number. Numbers under 256 stay palette indexes.
  static let directColorBase: Int32 = 1 << 24
  /// More than the cells of the largest frame.
  static let pairCount: Int32 = 1 << 20

  /// ncurses sizes its output buffer from the entry's window size, and keeps it through a resize.
  /// At about 4 KB, the terminal reads one part of a frame while the next is being made.
  private static let nominalSize: (columns: Int32, lines: Int32) = (120, 30)
  /// In bytes, by the formula in ncurses' `lib_set_term.c`.
  static let outputBufferSize: Int = Int((nominalSize.lines + 2) * (nominalSize.columns + 6))

  /// The entry that ncurses is given in place of this one.
  ///
  /// ncurses ignores `COLORTERM`, and the `-direct` entries are seldom installed and mistake the
  /// darkest blues for ANSI colours. So colour is described here, the same for every terminal.
  func derived(hasColor: Bool) -> TerminfoEntry {
    var entry = self
    entry.numbers = ["cols": Self.nominalSize.columns, "lines": Self.nominalSize.lines]
    // The presenter switches screens itself. ncurses would make them flash when it starts.
    entry.strings["smcup"] = nil
    entry.strings["rmcup"] = nil
    // Scrolls are written directly.
    entry.strings["csr"] = nil
    entry.strings["ri"] = nil
    entry.strings["sgr0"] = "\u{1b}[m"
    // ncurses has no strikethrough, so its invisible attribute is redefined as that.
    entry.strings["invis"] = "\u{1b}[9m"
    // With these, writing the last cell cannot scroll the screen.
    entry.strings["smam"] = Sequences.wrapOn
    entry.strings["rmam"] = Sequences.wrapOff
    // Without the flag, ncurses allocates a table with a row for each colour.
    entry.hasDirectColor = hasColor
    guard hasColor else { return entry }
    entry.numbers["colors"] = 2 * Self.directColorBase
    entry.numbers["pairs"] = Self.pairCount
    entry.strings["op"] = "\u{1b}[39;49m"
    entry.strings["setaf"] = Self.colorProgram(layer: 3)
    entry.strings["setab"] = Self.colorProgram(layer: 4)
    return entry
  }

  /// A tparm(3) program that writes a colour number in the form that suits it. ncurses reads
  /// all of it for each colour that it sets, so it is kept short.
  private static func colorProgram(layer: Int) -> String {
    let direct = "\(layer)8;2;%p1%{65536}%/%{255}%&%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d"
    return "\u{1b}[%?%p1%{255}%>%t\(direct)%e\(layer)%?%p1%{7}%>%t8;5;%;%p1%d%;m"
  }
}
