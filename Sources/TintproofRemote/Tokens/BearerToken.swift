/// A bearer token. It prints as `<redacted>`, in a `dump` too.
public struct BearerToken: Hashable, Sendable, CustomStringConvertible, CustomReflectable {
  /// `secret-tool` stores no more than 8 KiB, and servers take no longer header.
  package static let lengthLimit: Int = 8_000

  /// The token itself, for a ``Transport`` or a ``Keyring``.
  public let secret: String

  /// Creates a token. Spaces and line breaks around it, and `Bearer` before it, are dropped.
  ///
  /// - Throws: If what is left could not be sent in a header.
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

  /// A mirror with nothing in it.
  public var customMirror: Mirror { Mirror(self, children: []) }
}
