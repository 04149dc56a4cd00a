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
  /// How much it matters.
  public var level: LogLevel
  /// The part of the program that logged it.
  public var category: String
  /// What happened.
  public var message: String
  /// The values that came with it, in the order they were given.
  public var metadata: [Field]
  /// What ties it to the other records of one piece of work.
  public var correlationID: String?

  /// The message and metadata with their private values. Only a live console is given them.
  var unmasked: Unmasked?
  /// Whether it is something that the program printed, which no one asked to have logged.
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

  /// The record with its private values in place, if it comes from ``Log/console``. It is for the
  /// screen alone.
  public var revealingPrivateValues: LogRecord {
    guard let unmasked else { return self }
    var record = masked
    (record.message, record.metadata) = (unmasked.message, unmasked.metadata)
    return record
  }

  var needsConsole: Bool { isForConsoleOnly || unmasked != nil }

  var masked: LogRecord {
    var record = self
    record.unmasked = nil
    return record
  }

  /// Roughly, the bytes that it takes.
  var size: Int {
    let texts = category.utf8.count + message.utf8.count + (correlationID?.utf8.count ?? 0)
    return 128 + texts + metadata.size
      + (unmasked.map { $0.message.utf8.count + $0.metadata.size } ?? 0)
  }
}

extension [LogRecord.Field] {
  fileprivate var size: Int { reduce(0) { $0 + 32 + $1.key.utf8.count + $1.value.utf8.count } }
}
