import TintproofAudit
import TintproofVT
import TintproofViews

extension FuzzTarget {
  /// The first byte sets the size of each chunk, and whether a timeout follows it.
  static let input: FuzzTarget = FuzzTarget(name: "input") {
    [
      "~a\u{1b}[1;5A\u{1b}OP\u{1b}[15~\u{1b}[[A\u{1b}[97;5u\u{1b}[27;2;13~\u{1b}xé👍🏽",
      "\u{2}\u{1b}[<0;10;5M\u{1b}[<64;1;1m\u{1b}[M !!\u{1b}[200~one\r\ntwo\u{1b}[201~",
      "!\u{1b}]11;rgb:1010/2020/3030\u{1b}\\\u{1b}]4;1;rgb:f/0/0\u{7}\u{1b}[?997;1n\u{1b}[?62;4c",
    ].bytes
  } run: { bytes in
    guard let pace = bytes.first else { return }
    let step = Int(pace / 2) + 1
    var parser = InputParser()
    for start in stride(from: 1, to: bytes.count, by: step) {
      _ = parser.feed(bytes[start...].prefix(step))
      if !pace.isMultiple(of: 2) { _ = parser.flush() }
    }
    _ = parser.flush()
    require(parser.timeout == nil, "nothing is awaited after a flush")
  }

  /// The first four bytes are the screen's size, and the size that it takes halfway through.
  static let screen: FuzzTarget = FuzzTarget(name: "screen") {
    drawings.map { "\u{13}\u{5}\u{7}\u{9}" + $0 + $0 }.bytes
  } run: { bytes in
    guard bytes.count >= 4 else { return }
    let dimensions = bytes.prefix(4).map { Int($0 % 32) + 1 }
    let output = bytes.dropFirst(4)
    var screen = VirtualScreen(size: Size(width: dimensions[0], height: dimensions[1]))
    screen.palette = .init(background: .white, foreground: .black)
    screen.scansBeforeOverwriting = output.count.isMultiple(of: 2)
    try? screen.feed(output.prefix(output.count / 2))
    try? screen.resize(to: Size(width: dimensions[2], height: dimensions[3]))
    try? screen.feed(output.dropFirst(output.count / 2))
    screen.scan()
    require(screen.lines.count == screen.size.height, "the screen has a line for each row")
  }

  static let capture: FuzzTarget = FuzzTarget(name: "capture") {
    let events = #"[0.5, "o", "\u001b[31mred\r\n"]"# + "\n" + #"[1, "r", "10x3"]"# + "\n"
    let recordings = [
      #"{"version": 2, "width": 20, "height": 5}"# + "\n" + events,
      #"{"version": 2, "theme": {"fg": "red", "bg": "blue", "palette": "red:tan"}}"# + "\n"
        + events,
      #"{"version": 3, "term": {"cols": 20, "rows": 5}}"# + "\n# note\n" + events,
      "Script started on 1 [COLUMNS=\"20\" LINES=\"5\"]\n\(drawings[0])\nScript done on 2\n",
    ]
    return (recordings + drawings).bytes
  } run: { bytes in
    do throws(CaptureError) {
      let tally = try Capture.tally(of: bytes)
      require(tally.entries.allSatisfy { $0.count > 0 }, "every rendition that is listed was seen")
    } catch {
      require(!error.reason.isEmpty, "a refusal gives a reason")
    }
  }

  static let script: FuzzTarget = FuzzTarget(name: "script") {
    [
      "# A flow\nwait Ready\nkeys down, ctrl+s q\ntype \" é漢 \"\r\nwait-gone 'a # b'\n",
      "resize 100x30\nsnapshot wide\n\texpect-exit 0\nkeys ctl+entr",
    ].bytes
  } run: { bytes in
    do throws(ScriptError) {
      let script = try Script(bytes: bytes, path: "flow")
      require(!script.steps.isEmpty, "a script has a step")
      require(!script.snapshotNames.joined().contains("/"), "snapshots stay in their folder")
    } catch {
      require(error.location.line >= 1 && error.location.column >= 1, "an error has a place")
    }
  }

  /// A zero byte separates the two snapshots to compare.
  static let snapshot: FuzzTarget = FuzzTarget(name: "snapshot") {
    let stored = "|a漢 |\n\n|bbb_|\n\nb default on default\n_ on default\n"
    return [stored + "\0" + stored + "\ncursor at line 1, column 4\n"].bytes
  } run: { bytes in
    let snapshots = bytes.split(separator: 0).compactMap {
      Snapshot(String(decoding: $0, as: UTF8.self))
    }
    guard let old = snapshots.first, let new = snapshots.last else { return }
    require(old.changes(to: old).isEmpty, "a snapshot does not differ from itself")
    require(old.changes(to: new).count == new.changes(to: old).count, "a change goes both ways")
  }

  /// Written with `^` for the escape character.
  private static let drawings: [String] = [
    "^[1;31;48;5;17mred^[38:2::1:2:3m 漢e\u{301}👍🏽^[7m\t─█^[m\r\n",
    "^[?1049h^[2;4r^[?6h^[3;2Hab^[3b^[2@^[P^[L^[M^[S^[T^[4X^[1K^[2J^M^7^8^[?7l^[4h^[?1049l",
    "^(0lqk^(B^]8;;link^\\a^]11;?\u{7}^[6n^[c^P+q^\\^[9A^[9B^[9C^[9D^[5G^[5d^[Z^H^[3g^c",
    "a^]4;1;rgb:f/8/0^\\^]10;red;#123\u{7}^[?5h^[31mb^]104;1^\\^]110^\\^Pq~^\\^_Ga=T^\\^]P1ff0000",
  ].map { $0.replacing("^", with: "\u{1b}") }
}
