import TintproofViews

extension TerminfoEntry {
  /// Added to `0xrrggbb` to make a colour number. Numbers under 256 stay palette indexes.
  static let directColorBase: Int32 = 1 << 24
  /// More than the cells of the largest frame.
  static let pairCount: Int32 = 1 << 20

  /// The entry that ncurses is given in place of this one.
  ///
  /// ncurses ignores `COLORTERM`, and the `-direct` entries are seldom installed and take the
  /// darkest blues for ANSI colours. So colour is described here, the same for every terminal.
  func derived(size: Size, hasColor: Bool) -> TerminfoEntry {
    var entry = self
    entry.numbers = ["cols": Int32(size.width), "lines": Int32(size.height)]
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
    entry.strings["setaf"] = Self.colorProgram(normal: 3, bright: 9)
    entry.strings["setab"] = Self.colorProgram(normal: 4, bright: 10)
    return entry
  }

  /// A tparm(3) program that writes a colour number in the form that suits it.
  private static func colorProgram(normal: Int, bright: Int) -> String {
    let direct = "\(normal)8;2;%p1%{65536}%/%{255}%&%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d"
    return "\u{1b}[%?%p1%{255}%>%t\(direct)%e%p1%{15}%>%t\(normal)8;5;%p1%d"
      + "%e%p1%{7}%>%t\(bright)%p1%{8}%-%d%e\(normal)%p1%d%;m"
  }
}
