import TintproofJSON

/// One entry of a log. Where a value was private or sensitive, its text is a placeholder.
public struct LogRecord: Hashable, Sendable {
  /// A key of the metadata, with its value.
  public struct Field: Hashable, Sendable {
    /// The value's name.
    public var key: String
    /// The value as text.
    public var value: String

    /// Creates a field.
    public init(_ key: String, _ value: String) {
      self.key = key
      self.value = value
    }
  }

  /// When it was logged.
  public var time: LogTime
  /// The severity.
  public var level: LogLevel
  /// The part of the program that logged it.
  public var category: String
  /// What happened.
  public var message: String
  /// The values that came with it, in the order they were given.
  public var metadata: [Field]
  /// An id shared by all the records of one piece of work.
  public var correlationID: String?

  /// The message and metadata with their private values. Only a live console receives them.
  var unmasked: Unmasked?
  /// Whether this is captured program output, which must not be written to other destinations.
  var isForConsoleOnly: Bool = false

  struct Unmasked: Hashable, Sendable {
    var message: String
    var metadata: [Field]
  }

  /// Creates a record, to show or export. To log one, use a ``Logger``.
  public init(
    time: LogTime, level: LogLevel, category: String, message: String, metadata: [Field] = [],
    correlationID: String? = nil
  ) {
    self.time = time
    self.level = level
    self.category = category
    self.message = message
    self.metadata = metadata
    self.correlationID = correlationID
  }

  /// The value of a key in the metadata.
  public subscript(metadataKey key: String) -> String? {
    metadata.first { $0.key == key }?.value
  }

  /// The record with its private values restored, if it comes from ``Log/console``. Use it only for
  /// display on screen.
  public var revealingPrivateValues: LogRecord {
    guard let unmasked else { return self }
    var record = masked
    record.message = unmasked.message
    record.metadata = unmasked.metadata
    return record
  }

  var needsConsole: Bool { isForConsoleOnly || unmasked != nil }

  var masked: LogRecord {
    var record = self
    record.unmasked = nil
    return record
  }

  /// The approximate size in memory, in bytes.
  var size: Int {
    let texts = category.utf8.count + message.utf8.count + (correlationID?.utf8.count ?? 0)
    return 128 + texts + metadata.size
      + (unmasked.map { $0.message.utf8.count + $0.metadata.size } ?? 0)
  }

  // MARK: Truncation

  /// Limits in bytes. They keep a record's line under `LineReader.lineLimit`, even with escapes.
  private static let textLimit: Int = 16 << 10
  private static let nameLimit: Int = 256
  private static let metadataLimit: Int = 64 << 10

  /// Truncates any text that is too long, and ends it with `…`.
  mutating func truncate() {
    guard size > Self.textLimit else { return }
    category = category.truncated(to: Self.nameLimit)
    correlationID = correlationID?.truncated(to: Self.nameLimit)
    message = message.truncated(to: Self.textLimit)
    metadata = Self.truncated(metadata)
    unmasked = unmasked.map {
      Unmasked(
        message: $0.message.truncated(to: Self.textLimit), metadata: Self.truncated($0.metadata))
    }
  }

  private static func truncated(_ metadata: [Field]) -> [Field] {
    var kept: [Field] = []
    var capacity: Int = metadataLimit
    for field in metadata {
      guard capacity > 0 else { return kept + [Field("…", "\(metadata.count - kept.count) more")] }
      let short = Field(field.key.truncated(to: nameLimit), field.value.truncated(to: textLimit))
      capacity -= 8 + short.key.utf8.count + short.value.utf8.count
      kept.append(short)
    }
    return kept
  }
}

extension [LogRecord.Field] {
  fileprivate var size: Int { reduce(0) { $0 + 32 + $1.key.utf8.count + $1.value.utf8.count } }
}

extension String {
  /// The text truncated to `limit` bytes, including a final `…` (three bytes) if it was too long.
  func truncated(to limit: Int) -> String {
    guard utf8.count > limit else { return self }
    var end = utf8.index(startIndex, offsetBy: limit - 3)
    while UTF8.isContinuation(utf8[end]) { end = utf8.index(before: end) }
    return String(decoding: utf8[..<end], as: UTF8.self) + "…"
  }
}

extension LogRecord: CustomStringConvertible {
  /// The record on one line, with any control character written as an escape.
  public var description: String {
    let padding = String(repeating: " ", count: 9 - level.rawValue.utf8.count)
    return "\(time) \(level.rawValue)\(padding)\(summary)"
  }

  /// The description without the time and the level.
  package var summary: String {
    let fields = metadata + (correlationID.map { [Field("correlation", $0)] } ?? [])
    return fields.reduce("\(category.quotedUnlessWord): \(message.quotedIfUnsafe)") {
      $0 + " \($1.key.quotedUnlessWord)=\($1.value.quotedUnlessWord)"
    }
  }
}

extension String {
  /// The text, quoted if it has a control character, so that it cannot imitate another record.
  fileprivate var quotedIfUnsafe: String {
    let quoted = JSONValue.quoted(self)
    let marks = utf8.count { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") }
    return quoted.utf8.count == utf8.count + marks + 2 ? self : quoted
  }

  /// The text, quoted unless it is one plain word.
  fileprivate var quotedUnlessWord: String {
    let needsQuotes =
      isEmpty || utf8.contains { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\"") }
    return needsQuotes ? JSONValue.quoted(self) : quotedIfUnsafe
  }
}
