import Testing
import TintproofAudit

/// In these tests `^` stands for ESC.
struct BlindSpotTests {
  private static let header = #"{"version": 2, "width": 20, "height": 2}"# + "\n"

  private func spots(_ capture: String) throws -> [BlindSpot] {
    try Capture.tally(of: capture.utf8.map { $0 == UInt8(ascii: "^") ? 0x1b : $0 }).blindSpots
  }

  static let unseen: [(String, BlindSpot.Kind)] = [
    ("^P0;1q#0~^\\", .image), ("^_Ga=T;AAAA^\\", .image), ("^]1337;File=:AAAA\u{7}", .image),
    ("^]10;CIELab:50/0/0^\\", .unknownColor), ("^]4;256;red^\\", .unknownColor),
    ("^]5;0;red^\\", .unknownColor), ("^]21;foreground=red^\\", .unknownColor),
    ("^]1337;SetColors=fg=fff\u{7}", .unknownColor), ("^]P1ff0000", .unknownColor),
    ("^[38;5;256m", .unknownColor), ("^[48;2;1;2m", .unknownColor),
    ("^[38:3:1:2:3m", .unknownColor),
    (#"{"version": 2, "theme": {"fg": "pale"}}"#, .unknownColor),
    ("^[1;1;2;2;7$r", .unknownSequence), ("^[?69h^[5;9s", .unknownSequence),
    ("^]66;s=2;Big\u{7}", .unknownSequence), ("^[31;99999999999m", .unknownSequence),
    ("^[31;?m", .unknownSequence), (#"\033[31mred"#, .unknownSequence),
    ("^[" + String(repeating: "1;", count: 300) + "m", .unknownSequence),
    ("a^]0;hidden", .unfinishedSequence), ("^]0;hidden^[m", .unfinishedSequence),
    ("^Xhidden\u{18}", .unfinishedSequence), ("^]0;title\nhidden\u{7}", .unfinishedSequence),
    ("\u{9b}31m", .invalidText),
    (header + #"[1, "O", "text"]"#, .unknownEvent), (header + #"[1, "r", "big"]"#, .unknownEvent),
  ]

  @Test(arguments: unseen)
  func recordsWhatItCannotCheck(capture: String, kind: BlindSpot.Kind) throws {
    #expect(try spots(capture).map(\.kind) == [kind])
  }

  @Test(arguments: [
    "^]0;title\u{7}^]8;;link^\\^]52;c;AA\nAA\u{7}^]12;red\u{7}^]112\u{7}^]66;w=1; \u{7}",
    "^P+q544e^\\^P$qm^\\^Pzz^\\^_Gi=1,a=q;AAAA^\\^Ptmux;^^]0;title\u{7}^\\",
    "^[>4;2m^[?u^[2 q^[?2026$p^[0%m^[22;0;0t^[58;5;1;53m^[s^[#P^[#Q",
    header + "[1, \"i\", \"a\"]\n[1, \"m\", \"\"]\n[1, \"x\", \"0\"]",
    #"{"version": 2, "theme": null}"#,
  ])
  func passesOverWhatDrawsNothing(capture: String) throws {
    #expect(try spots(capture).isEmpty)
  }

  @Test func countsRepeatsAndKeepsTheFirstPlace() throws {
    let found = try spots("a\nbc^Pq\n~^\\\n^Pq~^\\")
    #expect(
      found.map { [$0.count, $0.place.line, $0.place.column, $0.place.sourceLine] } == [
        [2, 2, 3, 2]
      ])
  }

  @Test func recordsTextInAnOldEncoding() throws {
    #expect(try Capture.tally(of: [0x61, 0xe9, 0x62, 0xff]).blindSpots.map(\.count) == [2])
  }
}
