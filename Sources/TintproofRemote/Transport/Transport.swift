/// Makes one HTTPS request, and follows no redirect. ``CurlTransport`` is the real one.
public protocol Transport: Sendable {
  /// The server's reply, whatever its status.
  ///
  /// - Throws: A ``RemoteError``, if there is none within the request's limits.
  func reply(to request: TransportRequest) async throws -> TransportReply
}
