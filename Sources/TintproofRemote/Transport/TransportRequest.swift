/// A GET request.
public struct TransportRequest: Sendable {
  /// An HTTPS URL.
  public internal(set) var url: String
  /// Whose pins and certificate authorities apply.
  public let remote: Remote
  /// For the `Authorization` header.
  public internal(set) var token: BearerToken?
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
