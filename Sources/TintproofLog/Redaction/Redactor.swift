/// Removes what looks like a secret from text.
///
/// It recognises keys such as `password` and `api_key`, both in metadata and as `key=value` in
/// text; bearer tokens, JWTs, private keys and the tokens of well-known services; and the
/// credentials and query values of URLs. It is only a safety net: mark values that you know are
/// secret as sensitive.
public struct Redactor: Sendable {
  private var keys: SecretKeys = .standard
  private var rules: [@Sendable (String) -> String] = []

  /// Creates a redactor with the built-in rules.
  public init() {}

  /// Also removes the value of any key that ends in `key`, whatever its case and punctuation.
  public mutating func addKey(_ key: String) {
    keys.add(key)
  }

  /// Also passes each text through `rule`, which returns it without its secrets.
  public mutating func addRule(_ rule: @escaping @Sendable (String) -> String) {
    rules.append(rule)
  }

  /// Keeps `secret` out of every value that is logged from now on, in every log of this process.
  /// A secure text field does this with its content.
  ///
  /// - Parameters:
  ///   - secret: Removed wherever it occurs in a value. A secret shorter than 4 bytes is removed
  ///     only if it is the whole value.
  ///   - earlier: The same secret before an edit. The new one replaces it in the list of the last
  ///     64 secrets.
  public static func conceal(_ secret: String, replacing earlier: String? = nil) {
    Secrets.shared.add(secret, replacing: earlier)
  }

  /// `text` with `<redacted>` in place of each secret.
  public func redact(_ text: String) -> String {
    var text = text
    clean(&text)
    return text
  }

  package func redact(_ record: LogRecord) -> LogRecord {
    var record = record
    clean(&record)
    return record
  }

  /// Works in place, since most records have no secret and need no copy.
  func clean(_ record: inout LogRecord) {
    clean(&record.category)
    clean(&record.message)
    clean(&record.metadata)
    if let id = record.correlationID { record.correlationID = redact(id) }
    guard var unmasked = record.unmasked.take() else { return }
    clean(&unmasked.message)
    clean(&unmasked.metadata)
    record.unmasked = unmasked
  }

  private func clean(_ metadata: inout [LogRecord.Field]) {
    for index in metadata.indices {
      if metadata[index].key.withUTF8({ keys.kind(endingAt: $0.count, in: $0) != nil }) {
        metadata[index].value = Placeholder.redacted
      } else {
        clean(&metadata[index].value)
      }
      clean(&metadata[index].key)
    }
  }

  private func clean(_ text: inout String) {
    let cleaned: String? = text.withUTF8 { bytes in
      guard SecretScanner.isNeeded(for: bytes) else { return nil }
      var scanner = SecretScanner(bytes: bytes, keys: keys)
      return bytes.redacting(scanner.findSecrets())
    }
    if let cleaned { text = cleaned }
    for rule in rules { text = rule(text) }
  }
}
