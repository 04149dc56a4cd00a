import Synchronization

/// A server in memory, for tests.
public final class MemoryTransport: Transport {
  private let answer: @Sendable (TransportRequest) async throws -> TransportReply
  private let received: Mutex<[TransportRequest]> = Mutex([])

  /// Creates a server that replies, or fails, as `answer` does.
  public init(answer: @escaping @Sendable (TransportRequest) async throws -> TransportReply) {
    self.answer = answer
  }

  /// Creates a server that serves the result of ``ThemePublisher/envelopes(for:serial:)``.
  public convenience init(envelopes: [String: String]) {
    self.init { request in
      let entry = envelopes.first { (try? request.remote.url(ofTenant: $0.key)) == request.url }
      return entry.map { TransportReply(body: Array($0.value.utf8)) } ?? TransportReply(status: 404)
    }
  }

  /// Every request so far, in order.
  public var requests: [TransportRequest] { received.withLock { $0 } }

  /// Records the request and answers it.
  public func reply(to request: TransportRequest) async throws -> TransportReply {
    received.withLock { $0.append(request) }
    return try await answer(request)
  }
}
