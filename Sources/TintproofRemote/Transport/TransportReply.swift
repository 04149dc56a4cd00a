/// What a server answered.
public struct TransportReply: Sendable {
  /// The HTTP status.
  public var status: Int
  /// The headers, by their names in lower case. `location` is an absolute URL.
  public var headers: [String: String]
  /// The body.
  public var body: [UInt8]

  /// Creates a reply. The names of `headers` may be in any case.
  public init(status: Int = 200, headers: [String: String] = [:], body: [UInt8] = []) {
    (self.status, self.body) = (status, body)
    self.headers = Dictionary(headers.map { ($0.key.lowercased(), $0.value) }) { first, _ in first }
  }
}
