/// A bearer token. It prints as `<redacted>`, in a `dump` too.
public struct BearerToken: Hashable, Sendable, CustomStringConvertible, CustomReflectable {
  /// The most bytes in a token. `secret-tool` stores at most 8 KiB, and servers reject longer
  /// headers.
  package static let lengthLimit: Int = 8_000

  /// The token itself, for a ``Transport`` or a ``Keyring``.
  public let secret: String

  /// Creates a token. Spaces and line breaks around it, and `Bearer` before it, are dropped.
  ///
  /// - Throws: If the remaining text is not valid in an HTTP header.
  public init(_ text: String) throws(RemoteError) {
    var words = text.split(whereSeparator: \.isWhitespace).map(String.init)
    if words.count == 2, words[0].lowercased() == "bearer" { words.removeFirst() }
    guard words.count == 1, words[0].isVisibleASCII, words[0].utf8.count <= Self.lengthLimit else {
      throw RemoteError(
        .invalidInput, "a token must be one word of up to \(Self.lengthLimit) ASCII characters")
    }
    secret = words[0]
  }

  /// Always `<redacted>`.
  public var description: String { "<redacted>" }

  /// An empty mirror, so that `dump` cannot print the token.
  public var customMirror: Mirror { Mirror(self, children: []) }
}
