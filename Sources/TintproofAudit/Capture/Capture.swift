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

  /// Plays a capture to its end, and returns the text that it showed.
  ///
  /// - Parameter size: The terminal's size, if the capture's own is missing or wrong.
  package static func tally(of file: [UInt8], size: Size? = nil) throws(CaptureError) -> TextTally {
    if binarySignatures.contains(where: file.starts) {
      throw CaptureError(
        "it is a picture, an archive or a program, not a terminal's output",
        help: "save a screen with \"tmux capture-pane -ep\"")
    }
    let bytes =
      byteOrderMarks.contains(where: file.starts) ? SourceText(decoding: file).bytes : file
    var screen =
      if let cast = try Asciicast(bytes) {
        try cast.play(size: size)
      } else {
        try RawOutput(bytes).play(size: size)
      }
    screen.scan()
    return screen.tally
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
    if let footer = bytes.suffix(256).firstRange(of: Array("\nScript done on ".utf8)) {
      bytes = bytes[..<footer.lowerBound]
    }
  }

  func play(size: Size?) throws(CaptureError) -> VirtualScreen {
    let recorded = try Capture.size(columns: setting("COLUMNS"), rows: setting("LINES"))
    let movesCursor = movesCursor
    // If the size is unknown, use the largest, so that text does not wrap or get cut off.
    let widest = movesCursor ? Frame.sizeLimit : Size(width: Frame.sizeLimit.width, height: 24)
    var screen = VirtualScreen(size: size ?? recorded ?? widest)
    // A line feed keeps its column only in a full-screen program's output that passed through a
    // terminal. Cursor movement and carriage returns are the signs of that.
    screen.lineFeedReturns = !(movesCursor && bytes.contains(0x0d))
    screen.scansBeforeOverwriting = true
    var rest = bytes
    var number = header.isEmpty ? 1 : 2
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
