import Testing
import TintproofAudit
import TintproofViews

struct CaptureTests {
  private static let version2 = #"{"version": 2, "width": 20, "height": 2}"# + "\n"
  private static let version3 = #"{"version": 3, "term": {"cols": 20, "rows": 2}}"# + "\n# note\n"
  private static let red = #""o", "\u001b[31mred\r"]"# + "\n"
  private static let green = #""o", "\u001b[32mnew"]"# + "\n"

  /// A capture, with `^` for ESC, and its red letters as `count@line:column`.
  static let captures: [(String, String?)] = [
    ("a\n b^[31mc\nde^[m\n", "3@2:3"),
    ("\u{feff}a\r\n b^[31mc\r\nde^[m\r\n", "3@2:3"),
    (
      String(repeating: "\n", count: 600) + "^[31mab" + String(repeating: "\ncd", count: 50),
      "102@601:1"
    ),
    ("^[?1049h^[2;2H^[31mab^[?1049l", "2@2:2"),
    ("^[31mab^[2J^[Hab^[2J^[Hab", "2@1:1"),
    ("^[31mab\r^[32mcd", "2@1:1"),
    ("^[H\ra\n^[31mb", "1@2:2"),
    ("^[31;8msecret", nil),
    (
      "Script started on 1 [COLUMNS=\"4\" LINES=\"9\"]\nabcd^[31me\r\n\nScript done on 2\n", "1@2:1"
    ),
    (version2 + "[1, " + red + "[2, " + green, "3@1:1"),
    (version2 + "[1, " + red + "[1.01, " + green, nil),
    (version3 + "[1, " + red + "[1, " + green, "3@1:1"),
    (version3 + "[1, " + red + "[0.01, " + green, nil),
  ]

  @Test(arguments: captures)
  func findsWhatCouldBeRead(capture: String, expected: String?) throws {
    let tally = try Capture.tally(of: capture.utf8.map { $0 == UInt8(ascii: "^") ? 0x1b : $0 })
    let red = tally.entries.first { $0.key.rendition.foreground == .indexed(1) }
    #expect(red.map { "\($0.count)@\($0.line):\($0.column)" } == expected)
  }

  @Test(arguments: [
    (#"{"version": 2, "width": 1001, "height": 2}"#, "1000x500"),
    (version2 + #"[1, "r", "9x1e99"]"#, "1000x500"),
    (version2 + #"[1, "o", "cut"#, "line 2"),
    (#"{"version": 1, "stdout": []}"#, "version 2 or 3"),
    (version2 + "[1, \"o\", \"a\"]\u{1b}[m", "line 2"),
    ("GIF89a", "picture"),
  ])
  func refuses(capture: String, reason: String) {
    let error = #expect(throws: CaptureError.self) { try Capture.tally(of: Array(capture.utf8)) }
    #expect(error?.reason.contains(reason) == true)
  }
}
