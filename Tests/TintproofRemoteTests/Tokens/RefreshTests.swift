import Synchronization
import TestSupport
import Testing
import TintproofRemote

struct RefreshTests {
  struct Leaky: Error { let text: String }

  let server = MemoryTransport { request in
    request.token?.secret == "fresh" ? try ClientFixture.reply() : TransportReply(status: 401)
  }

  @Test func concurrentCallersShareOneRefresh() async throws {
    var fixture = try ClientFixture()
    let keyring = MemoryKeyring()
    let remote = try ClientFixture.remote()
    let calls = Counter()
    keyring.store(try BearerToken("stale"), for: remote, account: "default")
    fixture.options.keyring = keyring
    fixture.options.refreshToken = { [server] rejected in
      #expect(rejected?.secret == "stale")
      calls.value.add(1, ordering: .relaxed)
      try await waitUntil("every caller") { server.requests.count >= 8 }
      return try BearerToken("fresh")
    }
    let client = try fixture.client(server)
    try await withThrowingTaskGroup(of: Void.self) { group in
      for _ in 1...8 { group.addTask { try await client.sync(tenant: "acme") } }
      try await group.waitForAll()
    }
    let count = calls.value.load(ordering: .relaxed)
    #expect(count == 1)
    #expect(keyring.token(for: remote, account: "default")?.secret == "fresh")
  }

  @Test func aRefreshThatDoesNotHelpIsNotRepeated() async throws {
    var fixture = try ClientFixture()
    fixture.options.refreshToken = { _ in try BearerToken("stale") }
    #expect(
      await cause { try await fixture.client(server).sync(tenant: "acme") } == .unauthorized)
    #expect(server.requests.map(\.token?.secret) == [nil, "stale"])
  }

  @Test func aRefreshersErrorIsNotQuoted() async throws {
    var fixture = try ClientFixture()
    fixture.options.refreshToken = { _ in throw Leaky(text: "s3cret") }
    let client = try fixture.client(server)
    let error = await #expect(throws: RemoteError.self) { try await client.sync(tenant: "acme") }
    #expect(error?.description == "the token could not be refreshed (Leaky)")
  }

  @Test func aTokenBelongsToItsHost() throws {
    let keyring = MemoryKeyring()
    keyring.store(try BearerToken("a"), for: try ClientFixture.remote(), account: "ann")
    let moved = try ClientFixture.remote(url: "https://THEMES.invalid:443/b")
    #expect(keyring.token(for: moved, account: "ann")?.secret == "a")
    #expect(
      keyring.token(for: try ClientFixture.remote(url: "https://b.invalid"), account: "ann") == nil)
  }

  @Test func aTokenNeverPrints() throws {
    let token = try BearerToken(" Bearer s3cret\r\n")
    var text = "\(token) \([token]) \(String(reflecting: token)) "
    dump(token, to: &text)
    #expect(text == "<redacted> [<redacted>] <redacted> - <redacted>\n")
    #expect(token.secret == "s3cret")
    #expect(throws: RemoteError.self) { try BearerToken("a\nHost: b") }
  }
}

private final class Counter: Sendable {
  let value = Atomic(0)
}
