import Testing
import Tintproof
import TintproofAudit
import TintproofViews

/// The colours that a program or a recording gives to the palette. `^` stands for ESC.
struct OwnColorsTests {
  private func tally(_ capture: String) throws -> TextTally {
    try Capture.tally(of: capture.utf8.map { $0 == UInt8(ascii: "^") ? 0x1b : $0 })
  }

  /// Each pair as `foreground/background`, with `-` for a colour that is left to the terminal.
  private func pairs(_ capture: String) throws -> String {
    try tally(capture).entries.map { entry in
      let colors = [entry.key.redefinedForeground, entry.key.redefinedBackground]
      return (entry.key.rendition.isReversed ? colors.reversed() : colors)
        .map { $0?.description ?? "-" }.joined(separator: "/")
    }.joined(separator: " ")
  }

  static let changes: [(String, String)] = [
    ("^]10;#eeeeee\u{7}^]11;#ffffff\u{7}a", "#eeeeee/#ffffff"),
    ("^]10;red;blue;green^\\a", "#ff0000/#0000ff"),
    ("^]4;1;red;200;blue^\\^[31;48;5;200ma", "#ff0000/#0000ff"),
    ("^]4;1;red;2;blue^\\^]104;1^\\^[31;42ma", "-/#0000ff"),
    ("^]4;1;red^\\^]11;blue^\\^]104^\\^[31ma", "-/#0000ff"),
    ("^]10;red;blue^\\^]110^\\a", "-/#0000ff"), ("^]10;red;blue^\\^]111^\\a", "#ff0000/-"),
    ("^]4;1;red^\\^c^[31ma", "-/-"),
    // Text that is already there changes too, but not once for each slot.
    ("a^]10;red^\\^]11;blue^\\", "-/- #ff0000/#0000ff"),
    ("a^]10;red^\\\r ", "-/- #ff0000/-"), ("a^]10;red^\\^]110^\\", "-/- #ff0000/-"),
    ("a^[?1049h^]10;red^\\^[?1049l\r ", "-/- #ff0000/-"),
    ("^]10;red;blue^\\^[?5ha", "#0000ff/#ff0000"),
    ("^]10;red;blue^\\^]4;2;white^\\^[?5h^[32ma", "#ffffff/#ff0000"),
  ]

  @Test(arguments: changes)
  func followsPaletteChanges(capture: String, expected: String) throws {
    #expect(try pairs(capture) == expected)
  }

  @Test(arguments: [
    ("#f80", "#f08000"), ("#fff888000", "#ff8800"), ("#ffff88880000", "#ff8800"),
    ("rgb:f/8/0", "#ff8800"), ("RGB:ffff/88/000", "#ff8800"), ("rgbi:1/0.2/0", "#ff3300"),
    ("Alice Blue", "#f0f8ff"), ("gray50", "#7f7f7f"),
  ])
  func readsEachNotation(notation: String, expected: String) throws {
    #expect(try pairs("^]10;\(notation)\u{7}a") == expected + "/-")
  }

  @Test func aFrameHasTheColorsThatTheProgramSet() throws {
    var screen = VirtualScreen(size: Size(width: 1, height: 1))
    try screen.feed("\u{1b}[31ma\u{1b}]4;1;blue\u{7}".utf8)
    #expect(screen.frame(appearance: .dark).styles.last?.foreground == .rgb("#0000ff"))
  }

  @Test func readsAllSlotsInOneCommand() throws {
    let all = (0...255).map { ";\($0);rgb:1212/3434/5656" }.joined()
    #expect(try pairs("^]4\(all)^\\^[38;5;255ma") == "#123456/-")
  }

  @Test(arguments: [
    #"{"version": 2, "width": 9, "height": 2, "theme": THEME}"#,
    #"{"version": 3, "term": {"cols": 9, "rows": 2, "theme": THEME}}"#,
  ])
  func readsTheThemeOfARecording(header: String) throws {
    let slots = (0..<8).map { "#00000\($0)" }.joined(separator: ":")
    let theme = ##"{"fg": "#eeeeee", "bg": "#ffffff", "palette": "\##(slots)"}"##
    let tally = try tally(header.replacing("THEME", with: theme) + "\n[0, \"o\", \"a\"]")
    let palette = try #require(tally.recordedPalette)
    #expect(palette.foreground == "#eeeeee" && palette.background == .white)
    #expect(palette.ansi?[9] == "#000001")
    #expect(tally.blindSpots.isEmpty)
  }
}
