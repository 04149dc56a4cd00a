import TintproofJSON
import TintproofViews

/// A recording in asciicast version 2 or 3: a line of JSON for the header, then one for each event.
struct Asciicast {
  /// In bytes. A line is parsed at once, and its JSON tree can be many times its size.
  private static let lineLimit: Int = 4 << 20

  private let size: Size?
  /// Version 3 gives the time since the last event, and version 2 the time since the start.
  private let hasIntervals: Bool
  /// Starts at the line feed that ends the header.
  private let events: ArraySlice<UInt8>
  private let headerLine: Int

  /// Nil if `bytes` are not a recording at all.
  init?(_ bytes: [UInt8]) throws(CaptureError) {
    let text = bytes.drop(while: Self.isSpace)
    let firstLine = text.prefix { $0 != 0x0a }
    let header = "{[".utf8.contains(text.first ?? 0) ? Self.json(firstLine) : nil
    guard let header, let version = header["version"]?.number, version == 2 || version == 3 else {
      // JSON cannot contain a raw ESC. If there is one, this is terminal output that shows JSON.
      guard text.first == UInt8(ascii: "{") || header?.elements?.count == 3, !text.contains(0x1b)
      else { return nil }
      throw CaptureError(
        "it looks like JSON, but does not start with an asciicast header of version 2 or 3",
        help: "\"asciinema convert\" updates a recording, and \"validate\" judges a theme")
    }
    size = try Capture.size(
      columns: (header["width"] ?? header["term"]?["cols"])?.number,
      rows: (header["height"] ?? header["term"]?["rows"])?.number)
    hasIntervals = version == 3
    events = text[firstLine.endIndex...]
    headerLine = 1 + bytes[..<text.startIndex].count { $0 == 0x0a }
  }

  func play(size chosen: Size?) throws(CaptureError) -> VirtualScreen {
    var screen = VirtualScreen(size: chosen ?? size ?? Frame.sizeLimit)
    var rest = events
    var number = headerLine
    var now = 0.0
    var lastOutput = 0.0
    while rest.popFirst() != nil {
      let line = rest.prefix { $0 != 0x0a }
      rest = rest[line.endIndex...]
      number += 1
      guard let first = line.first(where: { !Self.isSpace($0) }), first != UInt8(ascii: "#")
      else { continue }
      let (time, code, data) = try Self.event(in: line, number: number)
      screen.sourceLine = number
      // Even an event with no output can cause a scan or a resize, so its other bytes count too.
      screen.allowWork(forBytes: line.count - data.utf8.count)
      now = hasIntervals ? now + time : time
      if code == "o" {
        if now - lastOutput >= Capture.minimumDisplayTime - 1e-9 { screen.scan() }
        lastOutput = now
        try screen.checkLimits()
        try screen.feed(data.utf8)
      } else if code == "r", chosen == nil {
        let dimensions = data.split(separator: "x", maxSplits: 1).map { Double($0) }
        guard dimensions.count == 2,
          let size = try Capture.size(columns: dimensions[0], rows: dimensions[1])
        else { continue }
        try screen.resize(to: size)
      }
    }
    return screen
  }

  private static func event(in line: ArraySlice<UInt8>, number: Int) throws(CaptureError)
    -> (time: Double, code: String, data: String)
  {
    guard line.count <= lineLimit else {
      throw CaptureError(
        "line \(number) is longer than the limit of 4 MiB", help: "split it into several events")
    }
    guard let parts = json(line)?.elements, parts.count >= 3, let time = parts[0].number,
      let code = parts[1].string, let data = parts[2].string ?? (code == "o" ? nil : "")
    else {
      throw CaptureError(
        "line \(number) is not an asciicast event such as [1.5, \"o\", \"text\"]",
        help: "if the recording was cut short, delete that line")
    }
    return (time, code, data)
  }

  private static func json(_ line: ArraySlice<UInt8>) -> JSONNode? {
    guard line.count <= lineLimit else { return nil }
    let document = JSONDocument(bytes: Array(line))
    return document.problems.isEmpty ? document.root : nil
  }

  private static func isSpace(_ byte: UInt8) -> Bool {
    byte == 0x20 || (0x09...0x0d).contains(byte)
  }
}
