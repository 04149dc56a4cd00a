import Foundation
import TestSupport
import Testing
import TintproofRemote

/// Files as the first release wrote them, which every later one must read. Never make them anew.
@Suite(.enabled(if: Checkout.canRun("ssh-keygen")))
struct Release1Tests {
  let folder = Checkout.root + "/Tests/Fixtures/Release1/"

  @Test func theRemotesFileTheEnvelopeAndTheCacheStillLoad() async throws {
    let remote = try #require(RemotesFile(path: folder + "remotes.json").load().first)
    #expect(remote.url == "https://themes.example.com/brands")
    #expect(remote.name == "brands")
    #expect(remote.signers.count == 1)
    #expect(remote.pins.count == 2)
    #expect(remote.authorityFile == "/etc/brands/authority.pem")

    let home = try TemporaryFolder()
    let cached = try String(contentsOfFile: folder + "remote-cache.json", encoding: .utf8)
    try home.write(".cache/tintproof/remotes/brands/acme.json", cached)
    let envelope = try String(contentsOfFile: folder + "envelope.json", encoding: .utf8)
    let server = MemoryTransport(envelopes: ["acme": envelope])
    var options = RemoteClient.Options()
    options.environment = home.environment()
    options.transport = server
    options.keyring = MemoryKeyring()
    let client = RemoteClient(remote, options: options)

    #expect(try client.cachedTheme(ofTenant: "acme")?.theme.light[.primary] == "#d9480f")
    let synced = try await client.sync(tenant: "acme")
    #expect(synced.theme.light[.primary] == "#1864ab")
    #expect(synced.serial == 2)
    #expect(server.requests.first?.entityTag != nil)
  }
}
