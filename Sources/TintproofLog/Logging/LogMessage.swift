/// The text of a record. Write it as a string literal; each interpolated value must state its
/// privacy.
///
/// ```swift
/// let logger = Logger(category: "drafts")
/// let name = "Ada"
/// let count = 3
/// logger.info("\(name, privacy: .private) has \(count, privacy: .public) drafts")
/// ```
public struct LogMessage: ExpressibleByStringInterpolation, StringInterpolationProtocol, Sendable {
  private(set) var text: String = ""
  /// The text with its private values, if it has any.
  private(set) var privateText: String?

  /// Creates a message from a literal, which is public.
  public init(stringLiteral value: StaticString) { text = value.description }
  /// Creates a message from a literal with values in it.
  public init(stringInterpolation: LogMessage) { self = stringInterpolation }
  /// Creates an empty message, for the compiler to add the parts of a literal to.
  public init(literalCapacity: Int, interpolationCount: Int) {
    text.reserveCapacity(literalCapacity + 8 * interpolationCount)
  }

  /// Adds a part of the literal itself.
  public mutating func appendLiteral(_ literal: StaticString) {
    append(LogValue(stringLiteral: literal))
  }

  /// Puts a value into the message.
  @inlinable
  public mutating func appendInterpolation<Value>(_ value: Value, privacy: LogPrivacy) {
    append(LogValue(value, privacy: privacy))
  }

  /// Makes it a compile error to interpolate a value without stating its privacy.
  @available(*, unavailable, message: "add privacy: .public, .private or .sensitive")
  public mutating func appendInterpolation<Value>(_ value: Value) {}

  @usableFromInline
  mutating func append(_ value: LogValue) {
    if value.privateText != nil, privateText == nil { privateText = text }
    privateText? += value.privateText ?? value.text
    text += value.text
  }
}
