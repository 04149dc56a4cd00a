/// Makes one HTTPS request, and follows no redirect. ``CurlTransport`` is the real one.
public protocol Transport: Sendable {
  /// The server's reply, whatever its status.
  ///
  /// - Throws: A ``RemoteError``, if there is none within the request's limits.
  func reply(to request: TransportRequest) async throws -> TransportReply
}

/// A GET request.
public struct TransportRequest: Sendable {
  /// An HTTPS URL.
  public internal(set) var url: String
  /// Whose pins and certificate authorities apply.
  public let remote: Remote
  /// For the `Authorization` header.
  public internal(set) var token: Token?
  /// For the `If-None-Match` header.
  public let entityTag: String?
  /// The most bytes that the body may have.
  public let sizeLimit: Int
  /// How long the whole request may take.
  public let timeLimit: Duration

  var host: String { Origin(url: url)?.description ?? "the server" }

  var tooLarge: RemoteError {
    RemoteError(.tooLarge, "the reply from \(host) is larger than the limit of \(sizeLimit) bytes")
  }
}

/// What a server answered.
public struct TransportReply: Sendable {
  /// The HTTP status.
  public var status: Int
  /// The headers, by their names in lower case. `location` is an absolute URL.
  public var headers: [String: String]
  /// The body.
  public var body: [UInt8]

  /// Creates a reply.
  public init(status: Int = 200, headers: [String: String] = [:], body: [UInt8] = []) {
    (self.status, self.headers, self.body) = (status, headers, body)
  }
}
