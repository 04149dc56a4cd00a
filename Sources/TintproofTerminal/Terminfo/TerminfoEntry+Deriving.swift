extension TerminfoEntry {
  /// Added to `0xrrggbb` to make a colour number. Numbers under 256 stay palette indexes.
  static let directColorBase: Int32 = 1 << 24
  /// More than the cells of the largest frame.
  static let pairCount: Int32 = 1 << 20

  /// The entry that ncurses is given in place of this one.
  ///
  /// ncurses ignores `COLORTERM`, and the `-direct` entries are seldom installed and take the
  /// darkest blues for ANSI colours. So colour is described here, the same for every terminal.
  func derived(hasColor: Bool) -> TerminfoEntry {
    var entry = self
    // ncurses gives its output buffer a byte for each cell here, and keeps it through a resize. At
    // about 4 KB, the terminal reads one part of a frame while the next is being made.
    entry.numbers = ["cols": 120, "lines": 30]
    // The device switches screens itself, or ncurses would flash them when it starts.
    entry.strings["smcup"] = nil
    entry.strings["rmcup"] = nil
    entry.strings["sgr0"] = "\u{1b}[m"
    // ncurses has no strikethrough, and we have no use for invisible text.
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
