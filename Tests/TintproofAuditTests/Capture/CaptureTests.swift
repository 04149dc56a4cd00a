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
    (version2 + "[1, " + red + "[0.5, " + green, "3@1:1"),
    // Output that never pauses: text that stays counts, and one frame of it does not.
    (version3 + String(repeating: "[0.08, " + red, count: 6) + "[0.08, " + green, "3@1:1"),
    (version3 + "[0.11, " + red + "[0.08, " + green, nil),
    ("^[31m漢^[32m^[2Gx", "1@1:1"), ("^[31me^[32m\u{301}", "1@1:1"),
    ("^[31m ab\r^[32m❤\u{fe0f}", "2@1:2"),
    ("Script started on 1\n\nScript done on 2\n^[31ma\n", "1@3:1"),
  ]

  @Test(arguments: captures)
  func findsWhatCouldBeRead(capture: String, expected: String?) throws {
    let tally = try Capture.tally(of: capture.utf8.map { $0 == UInt8(ascii: "^") ? 0x1b : $0 })
    let red = tally.entries.first { $0.key.rendition.foreground == .indexed(1) }
    #expect(red.map { "\($0.count)@\($0.line):\($0.column)" } == expected)
  }

  @Test(arguments: [
    ("a\n\n^[H^[31mb", 3), ("Script started on 1\n^[31mb", 2),
    (version3 + #"[1, "o", "\n\n\n\u001b[31mb"]"# + "\n[1, \"o\", \"\"]", 3),
  ])
  func knowsTheLineOfTheFileThatDrewAPair(capture: String, line: Int) throws {
    let tally = try Capture.tally(of: capture.utf8.map { $0 == UInt8(ascii: "^") ? 0x1b : $0 })
    #expect(tally.entries.last?.sourceLine == line)
  }

  @Test(arguments: ["\n", "\r\n", "\r"])
  func readsARecordingWithAnyLineEnds(lineEnd: String) throws {
    let text: String = "\n" + Self.version3 + "[1, " + Self.red
    let tally = try Capture.tally(of: Array(text.replacing("\n", with: lineEnd).utf8))
    #expect(tally.entries.map(\.sample) == ["red"] && tally.entries.first?.sourceLine == 4)
  }

  @Test(arguments: [true, false])
  func readsUTF16WithoutAByteOrderMark(isBigEndian: Bool) throws {
    let text: String = Self.version2 + "[1, " + Self.red
    let bytes = text.utf8.flatMap { byte -> [UInt8] in isBigEndian ? [0, byte] : [byte, 0] }
    #expect(try Capture.tally(of: bytes).entries.map(\.sample) == ["red"])
  }

  @Test func refusesBinaryData() {
    let error = #expect(throws: CaptureError.self) { try Capture.tally(of: Array(0...255)) }
    #expect(error?.reason.contains("not a terminal's output") == true)
  }

  @Test func drawsTheLinesOfATmuxCapture() throws {
    #expect(try Capture.tally(of: Array("\u{e}lqk\u{f}".utf8)).entries.map(\.sample) == ["┌─┐"])
  }

  @Test(arguments: [
    (#"{"version": 2, "width": 1001, "height": 2}"#, "1000x500"),
    (version2 + #"[1, "r", "9x1e99"]"#, "1000x500"),
    (version2 + #"[1, "o", "cut"#, "line 2"),
    (#"{"version": 1, "stdout": []}"#, "version 2 or 3"),
    (version2 + "[1, \"o\", \"a\"]\u{1b}[m", "line 2"),
    ("GIF89a", "picture"), ("\0\0\0{", "UTF-32"),
    ("My recording\n" + version2 + "[1, " + red, "version 2 or 3"),
  ])
  func refuses(capture: String, reason: String) {
    let error = #expect(throws: CaptureError.self) { try Capture.tally(of: Array(capture.utf8)) }
    #expect(error?.reason.contains(reason) == true)
  }
}
