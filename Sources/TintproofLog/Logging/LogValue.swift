/// A value in metadata. A literal is public; anything else has to say what it is.
///
/// ```swift
/// let metadata: LogMetadata = ["step": "sign-in", "tries": .public(3), "user": .private("Ada")]
/// ```
public struct LogValue: Sendable {
  /// What every destination gets.
  let text: String
  /// What the live console shows instead.
  let privateText: String?

  /// Creates a value whose privacy is itself known only at run time.
  @inlinable
  public init<Value>(_ value: Value, privacy: LogPrivacy) {
    // Inlined, the casts cost nothing, and spare the commonest values a search for conformances.
    self.init(privacy: privacy) { value as? String ?? (value as? Int)?.description ?? "\(value)" }
  }

  @usableFromInline
  init(privacy: LogPrivacy, describe: () -> String) {
    (text, privateText) =
      switch privacy {
      case .public: (Secrets.shared.removed(from: describe()), nil)
      case .private: (Placeholder.private, Secrets.shared.removed(from: describe()))
      case .sensitive: (Placeholder.redacted, nil)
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

  /// A value that reaches nothing. The log shows only that there was one.
  public static func sensitive<Value>(_ value: Value) -> LogValue {
    LogValue(value, privacy: .sensitive)
  }
}

extension LogValue: ExpressibleByStringLiteral, ExpressibleByIntegerLiteral,
  ExpressibleByBooleanLiteral
{
  /// Creates a public value from literal text.
  public init(stringLiteral value: StaticString) { (text, privateText) = (value.description, nil) }
  /// Creates a public value from a literal number.
  public init(integerLiteral value: Int) { (text, privateText) = (String(value), nil) }
  /// Creates a public value from `true` or `false`.
  public init(booleanLiteral value: Bool) { (text, privateText) = (String(value), nil) }
}

/// What stands where a value was left out.
enum Placeholder {
  static let `private`: String = "<private>"
  static let redacted: String = "<redacted>"
}
