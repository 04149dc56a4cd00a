import Foundation
import TestSupport
import Testing
import TintproofRemote

/// An envelope as the second release wrote it, which every later one must read. Never make it anew.
@Suite(.enabled(if: Checkout.canRun("ssh-keygen")))
struct Release2Tests {
  let folder = Checkout.root + "/Tests/Fixtures/Release2/"

  @Test func anEnvelopeStillCarriesTheNewTokens() async throws {
    let remote = try #require(RemotesFile(path: folder + "remotes.json").load().first)
    let envelope = try String(contentsOfFile: folder + "envelope.json", encoding: .utf8)
    let home = try TemporaryFolder()
    var options = RemoteClient.Options()
    options.environment = home.environment()
    options.transport = MemoryTransport(envelopes: ["acme": envelope])
    options.keyring = MemoryKeyring()
    let client = RemoteClient(remote, options: options)

    let theme = try await client.sync(tenant: "acme").theme
    #expect(theme.light[.syntaxKeyword] == "#8020a0" && theme.dark[.diffAdded] == "#103820")
    #expect(try "\(theme.value(at: "metrics.indent")) \(theme.value(at: "marks.cursor"))" == "6 ❯")
    #expect(try client.cachedTheme(ofTenant: "acme")?.theme.light == theme.light)
    withExtendedLifetime(home) {}
  }
}
