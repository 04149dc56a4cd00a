import TintproofJSON

/// A record as a line of JSON Lines. Version 1 must load for ever; a reader ignores keys that it
/// does not know, so adding one needs no new version.
extension LogRecord {
  static let version: Int = 1
  /// How every line that is written begins.
  static let lineStart: [UInt8] = Array(#"{"v":"#.utf8)

  enum LineProblem: Error {
    case damaged, newerVersion
  }

  /// The record as one JSON object, with no line break.
  public var json: String {
    var bytes: [UInt8] = []
    writeLine(to: &bytes)
    return String(decoding: bytes.dropLast(), as: UTF8.self)
  }

  /// Writes bytes directly: building a `JSONValue` would cost more than all the rest of a log call.
  func writeLine(to bytes: inout [UInt8]) {
    bytes.append(#"{"v":1,"time":""#)
    time.write(to: &bytes)
    bytes.append(#"","level":"#)
    bytes.append(quoting: level.rawValue)
    bytes.append(#","category":"#)
    bytes.append(quoting: category)
    bytes.append(#","message":"#)
    bytes.append(quoting: message)
    if let correlationID {
      bytes.append(#","correlation":"#)
      bytes.append(quoting: correlationID)
    }
    for (index, field) in metadata.enumerated() {
      bytes.append(index == 0 ? #","metadata":{"# : ",")
      bytes.append(quoting: field.key)
      bytes.append(":")
      bytes.append(quoting: field.value)
    }
    bytes.append(metadata.isEmpty ? "}\n" : "}}\n")
  }

  init(line: [UInt8]) throws(LineProblem) {
    let document = JSONDocument(bytes: line)
    guard let root = document.root, let version = root["v"]?.number else { throw .damaged }
    guard version <= Double(Self.version) else { throw .newerVersion }
    guard let time = root["time"]?.string.flatMap(LogTime.init),
      let level = root["level"]?.string.flatMap(LogLevel.init),
      let category = root["category"]?.string, let message = root["message"]?.string
    else { throw .damaged }
    let metadata = (root["metadata"]?.members ?? []).map {
      Field($0.key, $0.value.string ?? JSONValue($0.value).text(indented: false))
    }
    self.init(
      time: time, level: level, category: category, message: message, metadata: metadata,
      correlationID: root["correlation"]?.string)
  }
}

extension [UInt8] {
  fileprivate mutating func append(_ literal: StaticString) {
    literal.withUTF8Buffer { append(contentsOf: $0) }
  }

  fileprivate mutating func append(quoting text: String) {
    var copy = text
    copy.withUTF8 { bytes in
      let quote = UInt8(ascii: "\"")
      guard
        bytes.allSatisfy({ (0x20..<0x7f).contains($0) && $0 != quote && $0 != UInt8(ascii: "\\") })
      else { return append(contentsOf: JSONValue.quoted(text).utf8) }
      append(quote)
      append(contentsOf: bytes)
      append(quote)
    }
  }
}
