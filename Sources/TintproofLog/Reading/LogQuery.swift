/// A filter for records. A record must match every property that is set.
public struct LogQuery: Hashable, Sendable {
  /// The lowest level.
  public var level: LogLevel
  /// A category, including its subcategories.
  public var category: String?
  /// The earliest time.
  public var since: LogTime?
  /// The end of the time range, which is excluded.
  public var until: LogTime?
  /// A correlation id, matched exactly.
  public var correlationID: String?
  /// Text to find in the message, category, correlation id or a `key=value` pair, ignoring case.
  public var text: String

  /// Creates a query. With no arguments it finds every record.
  public init(
    level: LogLevel = .trace, category: String? = nil, since: LogTime? = nil, until: LogTime? = nil,
    correlationID: String? = nil, text: String = ""
  ) {
    self.level = level
    self.category = category
    self.since = since
    self.until = until
    self.correlationID = correlationID
    self.text = text
  }

  /// Whether `record` matches the query.
  public func matches(_ record: LogRecord) -> Bool {
    record.level >= level && category.map(record.category.isCategory) != false
      && record.time >= since ?? record.time && until.map { record.time < $0 } != false
      && record.correlationID == correlationID ?? record.correlationID && hasText(record)
  }

  private func hasText(_ record: LogRecord) -> Bool {
    guard !text.isEmpty else { return true }
    let term = SearchTerm(text)
    return term.occurs(in: record.message) || term.occurs(in: record.category)
      || record.correlationID.map(term.occurs) == true
      || record.metadata.contains { term.occurs(in: $0.key + "=" + $0.value) }
  }
}

/// Rejects lines that cannot match a query by searching their bytes, which is much faster than
/// parsing them as JSON.
struct LinePrefilter {
  private let terms: [SearchTerm]
  /// A line must contain one of these level names. If the list is empty, any level matches.
  private let levels: [SearchTerm]

  init(_ query: LogQuery) {
    // Search for the parts of `key=value` separately, because they are two strings in the JSON.
    let parts = query.text.split(separator: "=").map(String.init)
    terms = (parts + [query.category, query.correlationID].compactMap(\.self))
      .filter { $0.utf8.allSatisfy { $0 < 0x80 } }.map(SearchTerm.init)
    levels =
      query.level <= .info
      ? [] : LogLevel.allCases.filter { $0 >= query.level }.map { SearchTerm($0.rawValue) }
  }

  func mayMatch(_ line: Bytes) -> Bool {
    let hasAll = terms.allSatisfy { $0.occurs(in: line) }
    if hasAll, levels.isEmpty || levels.contains(where: { $0.occurs(in: line) }) { return true }
    // A JSON escape could hide a match, so a line with a backslash must be parsed.
    return line.firstIndex(ofByte: UInt8(ascii: "\\")) != nil
  }
}

/// Text to search for, ignoring case.
private struct SearchTerm {
  private let folded: [UInt8]
  private let isASCII: Bool

  init(_ text: String) {
    folded = Array(text.lowercased().utf8)
    isASCII = text.utf8.allSatisfy { $0 < 0x80 }
  }

  func occurs(in text: String) -> Bool {
    guard isASCII else {
      return text.lowercased().contains(String(decoding: folded, as: UTF8.self))
    }
    var copy = text
    return copy.withUTF8(occurs)
  }

  /// Searches raw bytes. The search text must be ASCII.
  func occurs(in bytes: Bytes) -> Bool {
    guard let first = folded.first else { return true }
    guard bytes.count >= folded.count else { return false }
    for start in 0...bytes.count - folded.count where bytes[start].lowercased == first {
      if folded.indices.allSatisfy({ bytes[start + $0].lowercased == folded[$0] }) { return true }
    }
    return false
  }
}
