/// A value in metadata. A literal is public; any other value must state its privacy.
///
/// ```swift
/// let metadata: LogMetadata = ["step": "sign-in", "tries": .public(3), "user": .private("Ada")]
/// ```
public struct LogValue: Sendable {
  /// The text that every destination receives.
  let text: String
  /// The text that the live console shows instead, for a private value.
  let privateText: String?

  /// Creates a value whose privacy is chosen at run time.
  @inlinable
  public init<Value>(_ value: Value, privacy: LogPrivacy) {
    // Once inlined, the casts are free, and let `String` and `Int` skip the protocol conformance
    // lookups of string interpolation.
    self.init(privacy: privacy) { value as? String ?? (value as? Int)?.description ?? "\(value)" }
  }

  @usableFromInline
  init(privacy: LogPrivacy, describe: () -> String) {
    switch privacy {
    case .public:
      text = Secrets.shared.removed(from: describe())
      privateText = nil
    case .private:
      text = Placeholder.private
      privateText = Secrets.shared.removed(from: describe())
    case .sensitive:
      text = Placeholder.redacted
      privateText = nil
    }
  }

  /// A value that anyone who reads the log may see.
  @inlinable
  public static func `public`<Value>(_ value: Value) -> LogValue {
    LogValue(value, privacy: .public)
  }

  /// A value that shows in the live console only.
  @inlinable
  public static func `private`<Value>(_ value: Value) -> LogValue {
    LogValue(value, privacy: .private)
  }

  /// A value that is never recorded. The log shows `<redacted>` in its place.
  public static func sensitive<Value>(_ value: Value) -> LogValue {
    LogValue(value, privacy: .sensitive)
  }
}

extension LogValue: ExpressibleByStringLiteral, ExpressibleByIntegerLiteral,
  ExpressibleByBooleanLiteral
{
  /// Creates a public value from literal text.
  public init(stringLiteral value: StaticString) {
    text = value.description
    privateText = nil
  }
  /// Creates a public value from a literal number.
  public init(integerLiteral value: Int) {
    text = String(value)
    privateText = nil
  }
  /// Creates a public value from `true` or `false`.
  public init(booleanLiteral value: Bool) {
    text = String(value)
    privateText = nil
  }
}

/// The text that replaces a hidden value.
enum Placeholder {
  static let `private`: String = "<private>"
  static let redacted: String = "<redacted>"
}

/// Who may see a value.
public enum LogPrivacy: Hashable, Sendable {
  /// Everyone who reads the log.
  case `public`
  /// Only the user at the live console. Everywhere else the value is `<private>`.
  case `private`
  /// No one. The value is `<redacted>` everywhere, and is never converted to text.
  case sensitive
}

/// Named values that go with a message, in order. Write it as a dictionary.
public struct LogMetadata: ExpressibleByDictionaryLiteral, Sendable {
  private(set) var entries: [(key: String, value: LogValue)] = []

  /// Creates metadata. Of two values for one key, the later is kept.
  public init(dictionaryLiteral elements: (String, LogValue)...) {
    let hasRepeat = elements.indices.contains { index in
      (0..<index).contains { elements[$0].0 == elements[index].0 }
    }
    guard hasRepeat else {
      entries = elements
      return
    }
    for (key, value) in elements { self[key] = value }
  }

  /// The value of a key. Setting nil removes it.
  public subscript(key: String) -> LogValue? {
    get { entries.first { $0.key == key }?.value }
    set {
      switch (entries.firstIndex { $0.key == key }, newValue) {
      case (let index?, let value?): entries[index].value = value
      case (let index?, nil): entries.remove(at: index)
      case (nil, let value?): entries.append((key, value))
      case (nil, nil): break
      }
    }
  }

  /// Merges in `other`, whose values win for duplicate keys.
  func merging(_ other: LogMetadata) -> LogMetadata {
    guard !entries.isEmpty else { return other }
    return other.entries.reduce(into: self) { $0[$1.key] = $1.value }
  }
}
