import TintproofJSON
import TintproofViews

/// A saved screen or recording, whose format is detected from its content.
package enum Capture {
  /// In bytes.
  package static let sizeLimit: Int = 32 << 20
  /// In seconds. A screen that is replaced sooner is partly drawn or a frame of an animation, so
  /// it is not checked.
  package static let minimumDisplayTime: Double = 0.1

  /// The first bytes of gzip, zstd, zip, PNG, GIF, JPEG and ELF files.
  private static let binarySignatures: [[UInt8]] = [
    [0x1f, 0x8b], [0x28, 0xb5, 0x2f, 0xfd], [0x50, 0x4b, 3, 4], [0x89, 0x50, 0x4e, 0x47],
    Array("GIF89a".utf8), [0xff, 0xd8, 0xff], [0x7f, 0x45, 0x4c, 0x46],
  ]
  private static let byteOrderMarks: [[UInt8]] = [
    [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff],
  ]

  private static let utf32Starts: [[UInt8]] = [
    [0xff, 0xfe, 0, 0], [0, 0, 0xfe, 0xff], [0, 0, 0, UInt8(ascii: "{")],
  ]

  /// Plays a capture to its end, and returns the text that it showed.
  ///
  /// - Parameter size: The terminal's size, if the capture's own is missing or wrong.
  package static func tally(of file: [UInt8], size: Size? = nil) throws(CaptureError) -> TextTally {
    try play(file, size: size, keepsScreens: false).tally
  }

  /// - Parameter keepsScreens: Whether to return the screens with new colours, and then the last.
  package static func play(
    _ file: [UInt8], size: Size?, keepsScreens: Bool, pairLimit: Int = VirtualScreen.pairLimit
  ) throws(CaptureError) -> (tally: TextTally, screens: [SettledScreen]) {
    let bytes = try text(of: file)
    let cast = try Asciicast(bytes)
    var screen =
      if let cast { try cast.play(size: size, keepsScreens: keepsScreens) } else {
        try RawOutput(bytes).play(size: size, keepsScreens: keepsScreens)
      }
    screen.scan()
    try screen.checkLimits(pairLimit: pairLimit)
    var tally = screen.tally
    tally.recordedPalette = cast?.palette
    var screens: [SettledScreen] = []
    for still in screen.stills {
      let frame = still.frame(appearance: .dark)
      if screens.last?.frame.looks(like: frame) == true { continue }
      screens.append(SettledScreen(cause: nil, frame: frame, newEntries: 0..<0))
    }
    return (tally, screens)
  }

  /// The file as UTF-8, without a byte-order mark.
  private static func text(of file: [UInt8]) throws(CaptureError) -> [UInt8] {
    if utf32Starts.contains(where: file.starts) {
      throw CaptureError("it is encoded as UTF-32", help: "save it as UTF-8")
    }
    // ASCII text in UTF-16 has a zero in every other byte.
    let zeros = file.prefix(4).map { $0 == 0 }
    let isUTF16 = zeros == [true, false, true, false] || zeros == [false, true, false, true]
    let bytes =
      isUTF16 || byteOrderMarks.contains(where: file.starts)
      ? SourceText(decoding: file).bytes : file
    if binarySignatures.contains(where: file.starts) || isBinary(bytes.prefix(4096)) {
      throw CaptureError(
        "it is a picture, an archive or a program, not a terminal's output",
        help: "save a screen with \"tmux capture-pane -ep\"")
    }
    return bytes
  }

  /// Terminal output may have zeros as padding, or text in an old encoding, but seldom both.
  private static func isBinary(_ start: ArraySlice<UInt8>) -> Bool {
    let invalid = String(decoding: start, as: UTF8.self).unicodeScalars.count { $0 == "\u{fffd}" }
    return start.contains(0) && invalid * 16 > start.count
  }

  static func size(columns: Double?, rows: Double?) throws(CaptureError) -> Size? {
    guard let columns, let rows, columns >= 1, rows >= 1 else { return nil }
    let limit = Frame.sizeLimit
    guard columns <= Double(limit.width), rows <= Double(limit.height) else {
      throw CaptureError(
        "its screen is larger than the limit of \(limit.width)x\(limit.height) cells",
        help: "record it in a smaller window")
    }
    return Size(width: Int(columns), height: Int(rows))
  }
}

/// Output with no timing: a tmux capture, a typescript, or whatever a program printed.
private struct RawOutput {
  private static let lineFeed: UInt8 = 0x0a

  /// The first line of a typescript.
  private var header: String = ""
  private var bytes: ArraySlice<UInt8>

  init(_ file: [UInt8]) {
    bytes = file[...]
    guard file.starts(with: "Script started on ".utf8) else { return }
    let firstLine = bytes.prefix { $0 != Self.lineFeed }
    header = String(decoding: firstLine.prefix(1 << 16), as: UTF8.self)
    bytes = bytes.dropFirst(firstLine.count + 1)
    if let footer = bytes.suffix(256).firstRange(of: Array("\nScript done on ".utf8)),
      !bytes[footer.upperBound...].dropLast().contains(Self.lineFeed)
    {
      bytes = bytes[..<footer.lowerBound]
    }
  }

  func play(size: Size?, keepsScreens: Bool) throws(CaptureError) -> VirtualScreen {
    let recorded = try Capture.size(columns: setting("COLUMNS"), rows: setting("LINES"))
    let movesCursor = movesCursor
    // If the size is unknown, use the largest, so that text does not wrap or get cut off.
    // A short screen scrolls faster, and a tall one fits a whole tmux pane in one picture.
    let rows = movesCursor ? Frame.sizeLimit.height : keepsScreens ? 100 : 24
    let widest = Size(width: Frame.sizeLimit.width, height: rows)
    var screen = VirtualScreen(size: size ?? recorded ?? widest, keepsScreens: keepsScreens)
    // A line feed keeps its column only in a full-screen program's output that passed through a
    // terminal. Cursor movement and carriage returns are the signs of that.
    screen.lineFeedReturns = !(movesCursor && bytes.contains(0x0d))
    screen.scansBeforeOverwriting = true
    // A tmux capture shifts to G1 for line drawing without setting it up.
    if !movesCursor { try screen.feed("\u{1b})0".utf8) }
    var rest = bytes
    var number = header.isEmpty ? 1 : 2
    screen.sourceLine = number
    if hasOnlyQuotedSequences { screen.report(.quotedSequences) }
    while !rest.isEmpty {
      let end = rest.firstIndex(of: Self.lineFeed).map { $0 + 1 } ?? rest.endIndex
      screen.sourceLine = number
      try screen.feed(rest[..<end])
      rest = rest[end...]
      number += 1
    }
    return screen
  }

  private func setting(_ name: String) -> Double? {
    header.ranges(of: "\(name)=\"").last.flatMap {
      Double(header[$0.upperBound...].prefix { $0 != "\"" })
    }
  }

  /// Whether ESC was turned into text, as by `cat -v`, a log or `echo` without `-e`.
  private var hasOnlyQuotedSequences: Bool {
    let spellings = [#"\e["#, #"\033["#, #"\x1b["#, #"\u001b["#, "^[[", "␛[", "#033["]
    let start = String(decoding: bytes.prefix(1 << 16), as: UTF8.self).lowercased()
    return !bytes.contains(0x1b) && spellings.contains { start.contains($0) }
  }

  private var movesCursor: Bool {
    var rest = bytes
    while let escape = rest.firstIndex(of: 0x1b) {
      rest = rest[(escape + 1)...]
      guard rest.first == UInt8(ascii: "[") else { continue }
      let final = rest.dropFirst().first { !(0x30...0x3f).contains($0) }
      if let final, "ABFHdfr".utf8.contains(final) { return true }
    }
    return false
  }
}
