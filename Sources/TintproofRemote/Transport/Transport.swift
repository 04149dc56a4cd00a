/// Makes one HTTPS request, without following redirects. The default implementation is
/// ``CurlTransport``.
public protocol Transport: Sendable {
  /// The server's reply, whatever its status.
  ///
  /// - Throws: A ``RemoteError``, if no reply arrives within the request's limits.
  func reply(to request: TransportRequest) async throws -> TransportReply
}

/// A GET request.
public struct TransportRequest: Sendable {
  /// An HTTPS URL.
  public internal(set) var url: String
  /// The remote whose pins and certificate authorities apply.
  public let remote: Remote
  /// The token to send in the `Authorization` header.
  public internal(set) var token: BearerToken?
  /// The ETag to send in the `If-None-Match` header.
  public let entityTag: String?
  /// The most bytes that the body may have.
  public let sizeLimit: Int
  /// How long the whole request may take.
  public let timeLimit: Duration

  var host: String { HTTPSOrigin(url: url)?.description ?? "the server" }

  var tooLarge: RemoteError {
    RemoteError(.tooLarge, "the reply from \(host) is larger than the limit of \(sizeLimit) bytes")
  }
}
