import TintproofViews

/// Output with no timing: a tmux capture, a typescript, or whatever a program printed.
struct RawOutput {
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
    // With no size to go by, nothing wraps or is cut short of the limit.
    let widest = movesCursor ? Frame.sizeLimit : Size(width: Frame.sizeLimit.width, height: 24)
    var screen = VirtualScreen(size: size ?? recorded ?? widest)
    // Only a full-screen program whose output passed through a terminal means "straight down".
    screen.lineFeedReturns = !(movesCursor && bytes.contains(0x0d))
    screen.looksBeforeOverwriting = true
    try screen.feed(bytes)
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
