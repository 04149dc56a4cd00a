import Foundation
import TestSupport
import Testing
import TintproofRemote
import TintproofSystem

/// A temporary home folder, with themes to publish and a folder on the shared server.
struct Customer {
  typealias Outcome = (status: Int32, text: String)

  let server: Server
  let home: TemporaryFolder
  let site = UUID().uuidString
  var variables: [String: String]

  init() throws {
    server = try #require(Server.current)
    home = try TemporaryFolder()
    let products = Path.folder(of: Checkout.product("tintproof"))
    variables = home.environment(adding: [
      "DBUS_SESSION_BUS_ADDRESS": "unix:path=\(home.path)/no-bus", "KEYS": server.folder.path,
      "SITE": "\(server.folder.path)/www/\(site)",
    ])
    variables["PATH"] = "\(products):\(variables["PATH"] ?? "")"
    try home.write("themes/tenants.json", #"{ "acme": "acme", "globex": "forest" }"#)
    try brand("#d9480f")
  }

  func brand(_ color: String) throws {
    try home.write("themes/acme.json", #"{ "light": { "primary": "\#(color)" } }"#)
  }

  func url(_ behaviour: String = "") -> String {
    "https://\(server.main.address)\(behaviour)/\(site)"
  }

  /// Runs a bash script at home. The text holds both streams.
  func run(_ script: String) async throws -> Outcome {
    let outcome = try await Subprocess(
      ["bash", "-c", "cd; exec 2>&1; \(script)"], environment: ProcessEnvironment(variables),
      timeLimit: .seconds(300)
    ).run()
    let status: Int32 = if case .exit(let code) = outcome.ending { code } else { -1 }
    return (status, String(decoding: outcome.output, as: UTF8.self))
  }

  @discardableResult
  func succeed(_ script: String) async throws -> String {
    let outcome = try await run("set -e; \(script)")
    try #require(outcome.status == 0, "\(outcome.text)")
    return outcome.text
  }

  func publish(_ options: String = "--key $KEYS/old --serial 5") async throws {
    try await succeed("tintproof publish themes -o $SITE --force \(options)")
  }

  func add(_ url: String, _ options: String = "--signer $KEYS/old.pub") async throws {
    try await succeed("tintproof remote add co \(url) --ca $KEYS/authority.pem --force \(options)")
  }

  /// Has serial 5 of `acme` in its cache.
  static func synced() async throws -> Customer {
    let customer = try Customer()
    try await customer.publish()
    try await customer.add(customer.url())
    try await customer.succeed("tintproof sync co --tenant acme")
    return customer
  }

  var primary: String {
    get async throws { try await succeed("tintproof get colors.primary --tenant acme") }
  }

  /// A sync fails with `status` and says `cause`, and the first theme is still there.
  func expectFailure(
    _ status: Int32, _ cause: String, options: String = "",
    sourceLocation: SourceLocation = #_sourceLocation
  ) async throws {
    let outcome = try await run("tintproof sync co --tenant acme \(options)")
    #expect(outcome.status == status, sourceLocation: sourceLocation)
    #expect(outcome.text.contains(cause), sourceLocation: sourceLocation)
    #expect(outcome.text.hasSuffix("not synced; serial 5 stays\n"), sourceLocation: sourceLocation)
    #expect(try await primary == "#d9480f\n", sourceLocation: sourceLocation)
  }
}
