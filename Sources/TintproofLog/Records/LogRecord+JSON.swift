import TintproofJSON

/// The JSON Lines form of a record. Version 1 must always stay readable. Readers ignore unknown
/// keys, so adding a key needs no new version.
extension LogRecord {
  static let version: Int = 1
  /// The prefix of every line that is written.
  static let lineStart: [UInt8] = Array(#"{"v":"#.utf8)

  enum LineProblem: Error {
    case blank, damaged, newerVersion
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
    bytes.append(escaping: time.description)
    bytes.append(#"","level":""#)
    bytes.append(escaping: level.rawValue)
    bytes.append(#"","category":""#)
    bytes.append(escaping: category)
    bytes.append(#"","message":""#)
    bytes.append(escaping: message)
    if let correlationID {
      bytes.append(#"","correlation":""#)
      bytes.append(escaping: correlationID)
    }
    for index in metadata.indices {
      bytes.append(index == 0 ? #"","metadata":{""# : #"",""#)
      bytes.append(escaping: metadata[index].key)
      bytes.append(#"":""#)
      bytes.append(escaping: metadata[index].value)
    }
    bytes.append(metadata.isEmpty ? "\"}\n" : "\"}}\n")
  }

  init(line: [UInt8]) throws(LineProblem) {
    // A line that holds only a byte-order mark is blank.
    guard line != [0xef, 0xbb, 0xbf] else { throw .blank }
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
  @inline(__always)
  fileprivate mutating func append(_ literal: StaticString) {
    literal.withUTF8Buffer { append(contentsOf: $0) }
  }

  /// Appends `text` with JSON escapes, without the surrounding quotes.
  fileprivate mutating func append(escaping text: String) {
    var copy = text
    copy.withUTF8 { bytes in
      // The loop has no early exit, so that the compiler can vectorise it.
      var needsEscape: UInt8 = 0
      for byte in bytes {
        needsEscape |=
          (byte &- 0x20 >= 0x5f ? 1 : 0) | (byte.is("\"") ? 1 : 0) | (byte.is("\\") ? 1 : 0)
      }
      if needsEscape == 0 { return append(contentsOf: bytes) }
      append(contentsOf: JSONValue.quoted(text).utf8.dropFirst().dropLast())
    }
  }
}
