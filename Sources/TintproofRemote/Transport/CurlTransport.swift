import TintproofSystem

/// Makes HTTPS requests with `curl`. It uses the usual proxy variables, but ignores `.curlrc`.
public struct CurlTransport: Transport {
  private static let headerLimit: Int = 1 << 16

  private let tool: ExternalTool

  /// Creates the transport. `environment` replaces the process's environment variables.
  public init(environment: [String: String]? = nil) {
    tool = ExternalTool("curl", package: "the package curl", environment: environment)
  }

  /// Runs `curl` once.
  public func reply(to request: TransportRequest) async throws -> TransportReply {
    var curl = tool.process(
      Self.arguments(for: request), input: Self.configuration(for: request).utf8,
      timeLimit: request.timeLimit)
    // Limit the output here, because `--max-filesize` does not apply to a chunked reply.
    curl.outputLimit = min(request.sizeLimit, .max - Self.headerLimit) + Self.headerLimit
    let outcome: Subprocess.Outcome
    do {
      outcome = try await curl.run()
    } catch {
      if error == .tooMuchOutput { throw request.tooLarge }
      guard error == .timedOut else { throw tool.error(for: error) }
      let seconds = String(request.timeLimit / .seconds(1))
      throw RemoteError(
        .timedOut,
        "\(request.host) did not finish its reply in \(seconds.dropLast(seconds.hasSuffix(".0") ? 2 : 0)) s"
      )
    }
    guard outcome.succeeded else { throw Self.error(in: outcome, for: request) }
    guard var reply = TransportReply(message: outcome.output) else {
      throw RemoteError(.server, "the reply from \(request.host) is not HTTP")
    }
    reply.headers["location"] = outcome.errorLines.last
    return reply
  }

  private static func arguments(for request: TransportRequest) -> [String] {
    let pins = request.remote.pins
    // `-q` stops `.curlrc` from turning checks off. It must be the first argument.
    var arguments = [
      "-q", "--silent", "--show-error", "--globoff", "--proto", "=https", "--tlsv1.2",
    ]
    arguments += ["--include", "--suppress-connect-headers"]
    arguments += ["--write-out", "%{stderr}%{redirect_url}"]
    // Join the pins, because curl uses only the last `--pinnedpubkey`.
    if !pins.isEmpty { arguments += ["--pinnedpubkey", pins.joined(separator: ";")] }
    if let file = request.remote.authorityFile { arguments += ["--cacert", file] }
    return arguments + ["--config", "-"]
  }

  /// The options that may be secret. They are sent on standard input, because other users can see a
  /// process's arguments.
  private static func configuration(for request: TransportRequest) -> String {
    let settings: [(name: String, value: String?)] = [
      ("url", request.url),
      ("header", request.token.map { "Authorization: Bearer \($0.secret)" }),
      ("header", request.entityTag.map { "If-None-Match: \($0)" }),
    ]
    return settings.compactMap { name, value in value.map { "\(name) = \($0.doubleQuoted)\n" } }
      .joined()
  }

  /// Converts a curl failure to an error. The numbers are listed under EXIT CODES in curl(1).
  private static func error(in outcome: Subprocess.Outcome, for request: TransportRequest)
    -> RemoteError
  {
    let host = request.host
    let detail = String((outcome.errorLines.first ?? "curl failed").prefix(200))
    return switch outcome.ending {
    case .exit(90):
      RemoteError(
        .pin, "the key of \(host) matches none of the remote's pins",
        help: "if its owner confirms a new key, pin that; otherwise distrust this network")
    case .exit(51), .exit(60):
      RemoteError(
        .certificate, "the certificate of \(host) is not trusted (\(detail))",
        help: "if it has a private authority, give the remote that authority's file (--ca)")
    case .exit(77):
      RemoteError(
        .file, "cannot read certificates from \(request.remote.authorityFile ?? "the system")")
    case .exit(6):
      RemoteError(.unreachable, "cannot find \(host)", help: "check the URL and the network")
    case .exit(7):
      RemoteError(.unreachable, "cannot connect to \(host)", help: "check the URL and the network")
    case .exit(1...4), .signal:
      RemoteError(.tool, "cannot ask \(host) (\(detail))")
    default:
      RemoteError(.unreachable, "the connection to \(host) failed (\(detail))")
    }
  }
}

extension String {
  /// The text in double quotes, escaped for `curl` and `security`. It must have no control
  /// character.
  var doubleQuoted: String {
    "\"" + map { #""\"#.contains($0) ? "\\\($0)" : "\($0)" }.joined() + "\""
  }
}
