import Foundation
import TestSupport
import Testing
import TintproofSystem

/// nginx on loopback, with a certificate authority and signing keys made for this run.
///
/// It serves `www`. The first part of a path picks a misbehaviour: see ``configuration``.
final class Server: Sendable {
  @TaskLocal static var current: Server?

  static let token = #"s3cr"t\t0ken"#
  static let nginx = Checkout.path(ofProgram: "nginx") ?? "/usr/sbin/nginx"
  static let canRun =
    ["curl", "openssl", "ssh-keygen"].allSatisfy(Checkout.canRun)
    && (Checkout.canRun("nginx") || FileManager.default.isExecutableFile(atPath: nginx))

  let folder: TemporaryFolder
  let (main, other, plain): (ReservedPort, ReservedPort, ReservedPort)

  init() throws {
    folder = try TemporaryFolder()
    main = try ReservedPort(sharing: true)
    other = try ReservedPort(sharing: true)
    plain = try ReservedPort(sharing: true)
  }

  /// Each request so far for a path with `site` in it: its port, status and authorization.
  func requests(for site: String, expecting count: Int) async throws -> [String] {
    var lines: [Substring] = []
    try await waitUntil("\(count) requests in \(lines)") {
      lines = try folder.read("access.log").split(separator: "\n").filter { $0.contains(site) }
      return lines.count >= count
    }
    return lines.map { $0.split(separator: " ").dropFirst().joined(separator: " ") }
  }

  func serve(during body: () async throws -> Void) async throws {
    let environment = ProcessEnvironment(folder.environment())
    try folder.write("nginx.conf", configuration)
    let setUp = try await Subprocess(
      ["bash", "-ec", Self.setUp], environment: environment, timeLimit: .seconds(120)
    ).run()
    try #require(setUp.succeeded, "\(String(decoding: setUp.errors, as: UTF8.self))")
    let command = [Self.nginx, "-p", folder.path, "-c", "nginx.conf", "-e", "error.log"]
    try await withThrowingTaskGroup(of: Void.self) { group in
      group.addTask {
        _ = try? await Subprocess(command, environment: environment, timeLimit: .seconds(1800))
          .run()
      }
      defer { group.cancelAll() }
      try await waitUntil("nginx: \((try? folder.read("error.log")) ?? "")") {
        (try? folder.read("nginx.pid")) != nil
      }
      try await Self.$current.withValue(self) { try await body() }
    }
  }

  private static let setUp = """
    cd; mkdir www
    new() { openssl req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 \
      -keyout $1.key -out $1.pem -subj /CN=$1 "${@:2}"; }
    new authority; new spare
    new server -CA authority.pem -CAkey authority.key -addext subjectAltName=IP:127.0.0.1
    for name in server spare; do
      printf sha256//%s "$(openssl pkey -in $name.key -pubout -outform der |
        openssl dgst -sha256 -binary | openssl base64)" >$name.pin
    done
    for name in old new; do ssh-keygen -q -t ed25519 -N '' -C $name -f $name; done
    """

  private var configuration: String {
    """
    daemon off; master_process off; pid nginx.pid;
    events {}
    http {
      \(["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map { "\($0)_temp_path tmp;" }.joined())
      log_format short escape=none '$request_uri $server_port $status $http_authorization';
      access_log access.log short;
      server {
        listen \(main.address) ssl reuseport; listen \(other.address) ssl reuseport;
        listen \(plain.address) reuseport;
        ssl_certificate server.pem; ssl_certificate_key server.key;
        root www;
        location /private/ {
          if ($http_authorization != 'Bearer \(Self.token.replacing(#"\"#, with: #"\\"#))') { return 401; }
          alias www/;
        }
        location ~ ^/to-self(/.*) { absolute_redirect off; return 302 /private$1; }
        location ~ ^/to-other(/.*) { return 307 https://\(other.address)$1; }
        location ~ ^/to-http(/.*) { return 301 http://\(plain.address)$1; }
        location /loop/ { return 302 https://\(main.address)$uri; }
        location /busy/ { add_header Retry-After 1 always; return 429; }
        location /swamped/ { add_header Retry-After 3600 always; return 429; }
        location /stalled/ { limit_rate 300; alias www/; }
        location /chunked/ { ssi on; ssi_types *; alias www/; }
      }
    }
    """
  }
}

/// Runs one ``Server`` for a whole suite.
struct SharedServer: SuiteTrait, TestScoping {
  func provideScope(
    for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
  ) async throws {
    try await Server().serve(during: function)
  }
}

/// The tests that use the real programs. Each suite inside it has a file of its own.
@Suite(.enabled(if: Server.canRun, "needs nginx, curl, openssl and ssh-keygen"), SharedServer())
enum Loopback {}
