import TintproofJSON

extension LogRecord: CustomStringConvertible {
  /// The record on one line, with any control character written as an escape.
  public var description: String {
    let padding = String(repeating: " ", count: 9 - level.rawValue.utf8.count)
    return "\(time) \(level.rawValue)\(padding)\(summary)"
  }

  /// All but the time and the level.
  package var summary: String {
    let fields = metadata + (correlationID.map { [Field("correlation", $0)] } ?? [])
    return fields.reduce("\(category.asWord): \(message.asPhrase)") {
      $0 + " \($1.key.asWord)=\($1.value.asWord)"
    }
  }
}

extension String {
  /// In quotes if it has a control character, so that it cannot pass for another record.
  fileprivate var asPhrase: String {
    let quoted = JSONValue.quoted(self)
    let marks = utf8.count { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") }
    return quoted.utf8.count == utf8.count + marks + 2 ? self : quoted
  }

  /// In quotes unless it is one plain word.
  fileprivate var asWord: String {
    let needsQuotes =
      isEmpty || utf8.contains { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\"") }
    return needsQuotes ? JSONValue.quoted(self) : asPhrase
  }
}
