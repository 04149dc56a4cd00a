internal import CNcurses
import Synchronization

/// The capabilities of a terminal, by their terminfo(5) names.
struct TerminfoEntry: Sendable {
  var flags: Set<String> = []
  var numbers: [String: Int32] = [:]
  var strings: [String: String] = [:]
  var hasDirectColor: Bool = false

  /// Whether the cursor moves by ECMA-48 sequences, which all that is written by hand assumes.
  var isANSI: Bool { strings["cup"]?.hasPrefix("\u{1b}[") == true && strings["clear"] != nil }
}

extension TerminfoEntry {
  /// The terminfo library keeps the entry that it is reading in a global.
  private static let library: Mutex<Void> = Mutex(())

  private static let usedFlags: [String] = [
    "am", "bce", "da", "db", "msgr", "ndscr", "xenl", "xon",
  ]

  /// Only what helps. Without `hpa vpa cub cuf cuu cud`, ncurses stops pricing each way to move,
  /// which is a third of a repaint. `rep` is claimed by entries for terminals that lack it.
  private static let usedStrings: [String] = [
    "cup", "home", "cr", "cub1", "cud1", "cuf1", "cuu1", "clear", "ed", "el", "el1", "ech",
    "csr", "ind", "indn", "ri", "rin", "il", "il1", "dl", "dl1",
    "bold", "dim", "rev", "smul", "sitm", "smcup", "rmcup",
  ]

  /// Reads the capabilities that we use from the system's entry, or fails if it has none.
  init?(installedAs name: String) {
    guard let entry = Self.library.withLock({ _ in Self.read(name) }) else { return nil }
    self = entry
  }

  private static func read(_ name: String) -> TerminfoEntry? {
    let previous = set_curterm(nil)
    defer {
      if let loaded = set_curterm(previous) { del_curterm(loaded) }
    }
    var status: Int32 = 0
    // A status of 1 with an error is an entry that curses cannot use, such as a printer's.
    guard setupterm(name, -1, &status) == OK else { return status == 1 ? TerminfoEntry() : nil }
    var entry = TerminfoEntry(flags: Set(usedFlags.filter { tigetflag($0) > 0 }))
    for name in usedStrings {
      entry.strings[name] = tp_string_capability(name).map { String(cString: $0) }
    }
    entry.numbers["colors"] = max(tigetnum("colors"), 0)
    entry.hasDirectColor =
      tigetflag("RGB") > 0 || tigetflag("Tc") > 0 || tigetnum("colors") >= 1 << 24
    return entry
  }

  /// What every terminal emulator does. It stands in for an entry that is not installed.
  static var common: TerminfoEntry {
    let sequences = [
      "cup": "[%i%p1%d;%p2%dH", "home": "[H", "clear": "[H\u{1b}[2J", "ed": "[J", "el": "[K",
      "csr": "[%i%p1%d;%p2%dr", "ri": "M", "bold": "[1m", "dim": "[2m", "sitm": "[3m",
      "smul": "[4m", "rev": "[7m", "smcup": "[?1049h", "rmcup": "[?1049l",
    ]
    var strings = sequences.mapValues { "\u{1b}" + $0 }
    strings["cr"] = "\r"
    strings["ind"] = "\n"
    return TerminfoEntry(flags: ["am", "msgr", "xenl"], strings: strings)
  }
}
