import TintproofLog

/// Downloads a tenant's file. It follows redirects, retries, and refreshes the token at most once.
struct Download: Sendable {
  private static let redirectLimit: Int = 5
  private static let transientStatuses: Set<Int> = [408, 429, 500, 502, 503, 504]

  let remote: Remote
  let options: RemoteClient.Options
  let transport: any Transport
  let tokens: BearerTokenProvider
  let logger: Logger

  /// The body and its ETag, or nil if the file still has the ETag `entityTag`.
  func file(ofTenant tenant: String, entityTag: String?) async throws
    -> (bytes: [UInt8], entityTag: String?)?
  {
    var request = TransportRequest(
      url: try remote.url(ofTenant: tenant), remote: remote, entityTag: entityTag,
      sizeLimit: options.sizeLimit, timeLimit: options.timeLimit)
    var keyringProblem: RemoteError?
    do {
      request.token = try await tokens.current()
    } catch let error as RemoteError where error.cause == .tool {
      // Continue without a token: most sites need none, and many machines have no keyring.
      keyringProblem = error
    }
    var (reply, last) = try await follow(request)
    if reply.status == 401, HTTPSOrigin(url: last.url) == remote.origin,
      let fresh = try await tokens.replacement(for: request.token)
    {
      request.token = fresh
      (reply, last) = try await follow(request)
    }
    switch reply.status {
    case 200:
      guard reply.body.count <= request.sizeLimit else { throw last.tooLarge }
      return (reply.body, Self.entityTag(of: reply, token: request.token))
    case 304 where entityTag != nil:
      return nil
    case 401, 403:
      throw accessError(reply.status, of: last, keyringProblem: keyringProblem)
    case 404, 410:
      throw RemoteError(
        .notFound, "there is no theme for \"\(tenant)\" at \(remote.url) (HTTP \(reply.status))",
        help: "check the tenant's id, and that the site was published with it")
    default:
      let state = reply.status == 429 ? "is getting too many requests" : "gave no theme"
      throw RemoteError(
        .server, "\(last.host) \(state) (HTTP \(reply.status))",
        help: reply.retryAfter.map { "it asks for a wait of \($0) s" } ?? "try again later")
    }
  }

  private func follow(_ first: TransportRequest) async throws -> (TransportReply, TransportRequest)
  {
    var request = first
    var retries = 0
    for _ in 0...Self.redirectLimit {
      let reply = try await send(request, retries: &retries)
      guard [301, 302, 303, 307, 308].contains(reply.status), let url = reply.headers["location"]
      else { return (reply, request) }
      guard let origin = HTTPSOrigin(url: url) else {
        throw RemoteError(
          .redirect, "\(request.host) redirects to an address that is not plain HTTPS",
          help: "the server must keep to https://")
      }
      request.url = url
      // Drop the token for all later redirects, even back to the origin. Otherwise another host
      // could choose which URL is requested with the token.
      if origin != remote.origin { request.token = nil }
    }
    throw RemoteError(.redirect, "\(first.host) redirects more than \(Self.redirectLimit) times")
  }

  private func send(_ request: TransportRequest, retries: inout Int) async throws -> TransportReply
  {
    while true {
      // Back off exponentially with jitter, so that clients that failed together do not retry
      // together.
      var wait = min(
        .milliseconds(Int.random(in: 125...250) << min(retries, 16)), options.longestWait)
      do {
        let reply = try await transport.reply(to: request)
        logger.debug(
          "replied", metadata: ["host": .public(request.host), "status": .public(reply.status)])
        if let asked = reply.retryAfter { wait = max(wait, .seconds(asked)) }
        guard Self.transientStatuses.contains(reply.status), retries < options.retries,
          wait <= options.longestWait
        else { return reply }
      } catch let error as RemoteError where error.cause == .unreachable {
        guard retries < options.retries else { throw error }
      }
      retries += 1
      try await Task.sleep(for: wait)
    }
  }

  private func accessError(
    _ status: Int, of request: TransportRequest, keyringProblem: RemoteError?
  )
    -> RemoteError
  {
    let code = "(HTTP \(status))"
    guard HTTPSOrigin(url: request.url) == remote.origin else {
      return RemoteError(
        .redirect, "\(remote.origin) redirects to \(request.host), which denies access \(code)",
        help: "a token is never sent on to another host")
    }
    let message =
      request.token == nil
      ? "\(request.host) wants a token \(code)"
        + (keyringProblem.map { ", and \($0.message)" } ?? "")
      : "\(request.host) does not accept the token in \(tokens.origin) \(code)"
    return RemoteError(.unauthorized, message, help: keyringProblem?.help)
  }

  /// The reply's ETag, if it is safe to store in a file and send in a header: it must be plain
  /// ASCII, and must not contain the token.
  private static func entityTag(of reply: TransportReply, token: BearerToken?) -> String? {
    guard let tag = reply.headers["etag"], tag.isVisibleASCII, tag.count <= 256 else { return nil }
    return token.map { tag.contains($0.secret) } == true ? nil : tag
  }
}
