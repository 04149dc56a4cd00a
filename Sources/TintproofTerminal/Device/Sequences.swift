import TintproofViews

/// The escape sequences that are written without ncurses. A terminal ignores the modes that it lacks.
enum Sequences {
  /// Bracketed paste, and reports of a switch between light and dark mode.
  static let reportsOn: String = modes([2004, 2031], on: true)
  static let reportsOff: String = modes([2031, 2004], on: false)

  /// Asks for modified keys such as Shift-Enter in both protocols. A terminal that has both uses
  /// kitty's, and ``keyProtocolQuery`` asks which is on.
  ///
  /// modifyOtherKeys is at level 1, because at level 2 xterm drops Alt with a Cyrillic letter.
  /// kitty's flags are "disambiguate" (1) and "report alternate keys" (4). Each screen has its own
  /// stack of them, so ``modifiedKeysOff`` must be written on the same screen.
  static let modifiedKeysOn: String = "\u{1b}[>4;1m\u{1b}[>5u"
  static let keyProtocolQuery: String = "\u{1b}[?4m\u{1b}[?u"
  static let modifiedKeysOff: String = "\u{1b}[<u\u{1b}[>4m"

  /// Mouse buttons and drags, reported in the SGR format.
  static let mouseOn: String = modes([1000, 1002, 1006], on: true)
  static let mouseOff: String = modes([1006, 1003, 1002, 1000], on: false)

  /// Reports of every movement of the pointer. Most terminals keep one mouse mode at a time, so
  /// turning this off turns off the mouse, and buttons and drags must be asked for again.
  static let motionOn: String = modes([1003], on: true)
  static let motionOff: String = modes([1003], on: false) + mouseOn

  /// Synchronized output: the terminal shows all that is between these at once.
  static let beginFrame: String = modes([2026], on: true)
  static let endFrame: String = modes([2026], on: false)

  static let wrapOn: String = modes([7], on: true)
  static let wrapOff: String = modes([7], on: false)
  static let plain: String = "\u{1b}[m"
  static let clear: String = "\u{1b}[H\u{1b}[J"
  static let scrollAll: String = "\u{1b}[r"

  static let cursorUp: String = "\u{1b}[A"
  static let reverseIndex: String = "\u{1b}M"
  static let deleteRow: String = "\u{1b}[M"
  static let eraseRestOfRow: String = "\u{1b}[K"
  /// Erases the cursor's row and all below it. The erase down starts in the second column, because
  /// from the top left cell tmux would first copy the screen into its history.
  static let eraseFromRow: String = "\r\u{1b}[2K\u{1b}[C\u{1b}[J\r"

  static let cursorQuery: String = "\u{1b}[6n"
  static let attributesQuery: String = "\u{1b}[c"

  /// OSC 4 for each ANSI colour, OSC 10 and 11, then DA1. Every terminal answers DA1, so that
  /// reply marks the end.
  static let colorQuery: String =
    ((0..<16).map { "4;\($0)" } + ["10", "11"]).map { "\u{1b}]\($0);?\u{1b}\\" }.joined()
    + attributesQuery

  static func cursor(isVisible: Bool) -> String { modes([25], on: isVisible) }
  static func move(to point: Point) -> String { "\u{1b}[\(point.y + 1);\(point.x + 1)H" }
  static func eraseBack(columns: Int) -> String { "\u{1b}[\(columns)D" + eraseRestOfRow }

  /// OSC 52, which reaches the person's clipboard even through ssh.
  static func copy(_ text: String) -> String { "\u{1b}]52;c;\(base64(Array(text.utf8)))\u{7}" }

  private static func modes(_ numbers: [Int], on: Bool) -> String {
    numbers.map { "\u{1b}[?\($0)\(on ? "h" : "l")" }.joined()
  }

  /// RFC 4648, section 4. Linking FoundationEssentials for this would add 2.3 million instructions
  /// to every static app's start, and 7.5 MB to its size.
  private static func base64(_ bytes: [UInt8]) -> String {
    let digits = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")
    var encoded = ""
    for start in stride(from: 0, to: bytes.count, by: 3) {
      let group = bytes[start...].prefix(3)
      let bits = group.reduce(0) { $0 << 8 | Int($1) } << (8 * (3 - group.count))
      for place in 0..<4 {
        encoded.append(place <= group.count ? digits[bits >> (18 - 6 * place) & 0x3f] : "=")
      }
    }
    return encoded
  }
}
