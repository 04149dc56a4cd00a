import Tintproof
import TintproofFormats
import TintproofJSON
import TintproofViews

/// A recording in asciicast version 2 or 3: a line of JSON for the header, then one for each event.
struct Asciicast {
  /// In bytes. A line is parsed at once, and its JSON tree can be many times its size.
  private static let lineLimit: Int = 4 << 20

  /// The colours of the terminal on which it was recorded, if the header has them.
  let palette: TerminalScheme?

  private let isThemeUnreadable: Bool
  private let size: Size?
  /// Version 3 gives the time since the last event, and version 2 the time since the start.
  private let hasIntervals: Bool
  private let lineEnd: UInt8
  /// Starts at the byte that ends the header.
  private let events: ArraySlice<UInt8>
  private let headerLine: Int

  /// Nil if `bytes` are not a recording at all.
  init?(_ bytes: [UInt8]) throws(CaptureError) {
    let text = bytes.drop(while: Self.isSpace)
    let lineEnd = Self.lineEnd(of: text)
    let firstLine = text.prefix { $0 != lineEnd }
    let header = "{[".utf8.contains(text.first ?? 0) ? Self.json(firstLine) : nil
    guard let header, let version = header["version"]?.number, version == 2 || version == 3 else {
      // JSON cannot contain a raw ESC. If there is one, this is terminal output that shows JSON.
      guard text.first == UInt8(ascii: "{") || Self.hasEvents(text), !text.contains(0x1b)
      else { return nil }
      throw CaptureError(
        "it looks like JSON, but does not start with an asciicast header of version 2 or 3",
        help: "\"asciinema convert\" updates a recording, and \"validate\" checks a theme")
    }
    size = try Capture.size(
      columns: (header["width"] ?? header["term"]?["cols"])?.number,
      rows: (header["height"] ?? header["term"]?["rows"])?.number)
    let theme = [header["theme"], header["term"]?["theme"]].compactMap(\.self).first { !$0.isNull }
    palette = theme.flatMap(Self.palette)
    isThemeUnreadable = theme != nil && palette?.ansi == nil
    hasIntervals = version == 3
    events = text[firstLine.endIndex...]
    headerLine = 1 + bytes[..<text.startIndex].count { $0 == lineEnd }
    self.lineEnd = lineEnd
  }

  func play(size chosen: Size?, keepsScreens: Bool) throws(CaptureError) -> VirtualScreen {
    var screen = VirtualScreen(size: chosen ?? size ?? Frame.sizeLimit, keepsScreens: keepsScreens)
    var rest = events
    var number = headerLine
    var now = 0.0
    screen.sourceLine = headerLine
    if isThemeUnreadable { screen.report(.recordedTheme) }
    while rest.popFirst() != nil {
      let line = rest.prefix { $0 != lineEnd }
      rest = rest[line.endIndex...]
      number += 1
      guard let first = line.first(where: { !Self.isSpace($0) }), first != UInt8(ascii: "#")
      else { continue }
      let (time, code, data) = try Self.event(in: line, number: number)
      screen.sourceLine = number
      // Even an event with no output can cause a scan or a resize, so its other bytes count too.
      screen.allowWork(forBytes: line.count - data.utf8.count)
      now = hasIntervals ? now + time : time
      switch code {
      case "o":
        screen.willReceiveOutput(at: now)
        try screen.checkLimits()
        try screen.feed(data.utf8)
      case "r" where chosen == nil:
        if let size = try Self.size(in: data) {
          try screen.resize(to: size)
        } else {
          screen.report(.resizeEvent)
        }
      // Input, a marker and the exit status draw nothing.
      case "r", "i", "m", "x": break
      default: screen.report(.event)
      }
    }
    return screen
  }

  /// A line feed, or a carriage return if no line before the last ends in one.
  private static func lineEnd(of text: ArraySlice<UInt8>) -> UInt8 {
    text.dropLast().contains(0x0a) ? 0x0a : 0x0d
  }

  private static func size(in text: String) throws(CaptureError) -> Size? {
    let dimensions = text.split(separator: "x", maxSplits: 1).map { Double($0) }
    guard dimensions.count == 2 else { return nil }
    return try Capture.size(columns: dimensions[0], rows: dimensions[1])
  }

  private static func palette(in theme: JSONNode) -> TerminalScheme? {
    guard let foreground = theme["fg"]?.string.flatMap({ Color(x11: $0) }),
      let background = theme["bg"]?.string.flatMap({ Color(x11: $0) })
    else { return nil }
    let names = (theme["palette"]?.string ?? "").split(separator: ":", maxSplits: 16)
    let colors = names.compactMap { Color(x11: String($0)) }
    // With eight colours, the bright ones are the same as the others.
    let ansi = colors.count == 8 ? colors + colors : colors
    return TerminalScheme(
      background: background, foreground: foreground, ansi: colors.count == names.count ? ansi : nil
    )
  }

  /// Whether one of the first lines is an event, as when the header is lost or follows other text.
  private static func hasEvents(_ text: ArraySlice<UInt8>) -> Bool {
    let start = text.prefix(lineLimit)
    return start.split(separator: lineEnd(of: start), maxSplits: 16).prefix(16).contains { line in
      guard line.first == UInt8(ascii: "["), let parts = json(line)?.elements else { return false }
      return parts.count == 3 && parts[0].number != nil && parts[1].string != nil
    }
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
