import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofLog
import TintproofRemote

struct RemoteClientTests {
  @Test func showsTheCachedThemeAtOnceAndThenTheNewOne() async throws {
    let fixture = try ClientFixture()
    try await fixture.client(replying: ClientFixture.reply(.forest)).sync(tenant: "acme")
    let store = ThemeStore()
    let server = MemoryTransport { _ in
      #expect(store.theme.light[.primary] == Theme.forest.light[.primary])
      return try ClientFixture.reply(.sunset, serial: 2)
    }
    #expect(try await fixture.client(server).sync(tenant: "acme", into: store).isNew)
    #expect(store.theme.light[.primary] == Theme.sunset.light[.primary])
    #expect(store.tenant == "acme")
    #expect(server.requests.map(\.url) == ["https://themes.invalid/a/acme.json"])
  }

  @Test func leavesThePersonsChoiceAlone() async throws {
    let fixture = try ClientFixture()
    let client = try fixture.client(replying: ClientFixture.reply())
    for store in [
      ThemeStore(environment: ["TINTPROOF_THEME": "midnight"]),
      ThemeStore(settings: MemorySettings(Settings(themeID: "midnight"))),
    ] {
      try await client.sync(tenant: "acme", into: store)
      #expect(store.theme == .midnight)
      #expect(store.registry.tenants == ["acme": "acme"])
    }
  }

  @Test func aLateReplyDoesNotBringBackAFormerTenant() async throws {
    let fixture = try ClientFixture()
    let store = ThemeStore()
    let offline = try fixture.client(replying: TransportReply(status: 404))
    let server = MemoryTransport { _ in
      offline.showCachedTheme(ofTenant: "globex", in: store)
      return try ClientFixture.reply()
    }
    try await fixture.client(server).sync(tenant: "acme", into: store)
    #expect(store.tenant == "globex")
    #expect(store.theme == .standard)
  }

  @Test(arguments: ["high-contrast", "High_Contrast", "terminal"])
  func aServerCannotReplaceABuiltInTheme(tenant: String) async throws {
    let fixture = try ClientFixture()
    let store = ThemeStore()
    let server = MemoryTransport(envelopes: try ClientFixture.envelopes([tenant: .sunset]))
    try await fixture.client(server).sync(tenant: tenant, into: store)
    #expect(store.theme.light[.primary] == Theme.sunset.light[.primary])
    #expect(store.theme.id == tenant + "-tenant")
    #expect(store.registry["high-contrast"] == .highContrast)
  }

  @Test func aSlowSyncCannotUndoAFasterOne() async throws {
    let fixture = try ClientFixture()
    let fast = try fixture.client(replying: ClientFixture.reply(serial: 3))
    let slow = try fixture.client(
      MemoryTransport { _ in
        try await fast.sync(tenant: "acme")
        return try ClientFixture.reply(serial: 2)
      })
    #expect(await cause { try await slow.sync(tenant: "acme") } == .olderSerial)
    #expect(try slow.cachedTheme(ofTenant: "acme")?.serial == 3)
  }

  @Test func aDroppedKeysSerialHoldsNothingBack() async throws {
    let fixture = try ClientFixture()
    let key = ClientFixture.otherKey
    try await fixture.client(replying: ClientFixture.reply(serial: 1 << 50)).sync(tenant: "acme")
    let client = try fixture.client(
      replying: ClientFixture.reply(serial: 2, key: key), trusting: key)
    #expect(await cause { try client.cachedTheme(ofTenant: "acme") as Any } == .signature)
    #expect(try await client.sync(tenant: "acme").serial == 2)
  }

  @Test(arguments: ["", "..", "../a", "a/b", "a?b", "a#b", "%2e", "{a,b}", "-a", "a b", "é", "a\0"])
  func aTenantsIDReachesNoPathOrURL(tenant: String) async throws {
    let fixture = try ClientFixture()
    let server = MemoryTransport(envelopes: [:])
    let client = try fixture.client(server)
    #expect(await cause { try await client.sync(tenant: tenant) } == .invalidInput)
    #expect(await cause { try client.cachedTheme(ofTenant: tenant) as Any } == .invalidInput)
    #expect(server.requests.isEmpty)
  }

  @Test func noChangedByteGivesAnotherTheme() async throws {
    let fixture = try ClientFixture()
    let good = try ClientFixture.reply()
    let theme = try await fixture.client(replying: good).sync(tenant: "acme").theme
    var generator = SeededGenerator(seed: 8)
    for _ in 0..<60 {
      var reply = good
      reply.body[Int.random(in: good.body.indices, using: &generator)] ^= .random(
        in: 1...255, using: &generator)
      let client = try fixture.client(replying: reply)
      #expect(await cause { try await client.sync(tenant: "acme") }?.isRefusal ?? true)
      #expect(try client.cachedTheme(ofTenant: "acme")?.theme == theme)
    }
  }

  @Test func aDamagedCacheIsFetchedAfresh() async throws {
    let reply = TransportReply(headers: ["ETag": #""a""#], body: try ClientFixture.reply().body)
    let fixture = try ClientFixture()
    let server = MemoryTransport { _ in reply }
    let client = try fixture.client(server)
    for _ in 1...2 { try await client.sync(tenant: "acme") }
    try fixture.home.write(".cache/tintproof/remotes/co/acme.json", "{")
    #expect(try await client.sync(tenant: "acme").isNew)
    #expect(server.requests.map(\.entityTag) == [nil, #""a""#, nil])
  }

  @Test(arguments: [
    ("0", 2), ("soon", 2), ("11", 1), ("99999999999999999999999", 1),
    ("Sun, 06 Nov 1994 08:49:37 GMT", 2), ("Sun, 06 Nov 1994 08:50:00 GMT", 1),
    ("Sun Nov  6 08:49:37 1994", 2), ("Sun Nov  6 08:50:00 1994", 1),
    ("Sunday, 06-Nov-94 08:49:37 GMT", 2), ("Sunday, 06-Nov-94 08:50:00 GMT", 1),
    ("Saturday, 01-Jan-00 00:00:00 GMT", 1), ("Monday, 01-Jan-90 00:00:00 GMT", 2),
  ])
  func retriesUnlessTheWaitIsTooLong(retryAfter: String, requests: Int) async throws {
    var fixture = try ClientFixture()
    fixture.options.retries = 1
    let headers = ["retry-after": retryAfter, "date": "Sun, 06 Nov 1994 08:49:37 GMT"]
    let server = MemoryTransport { _ in TransportReply(status: 503, headers: headers) }
    #expect(await cause { try await fixture.client(server).sync(tenant: "acme") } == .server)
    #expect(server.requests.count == requests)
  }

  @Test func waitsAsLongAsItIsAsked() async throws {
    let fixture = try ClientFixture()
    let start = ContinuousClock.now
    let server = MemoryTransport { _ in
      .now - start < .seconds(1)
        ? TransportReply(status: 429, headers: ["retry-after": "1"]) : try ClientFixture.reply()
    }
    try await fixture.client(server).sync(tenant: "acme")
    #expect(server.requests.count <= 2)
  }

  @Test func logsSyncsAndRefusals() async throws {
    var fixture = try ClientFixture()
    let capture = LogCapture()
    fixture.options.logger = capture.logger()
    for serial in [2, 2, 1] {
      _ = try? await fixture.client(replying: ClientFixture.reply(serial: serial)).sync(
        tenant: "acme")
    }
    let records = capture.records.filter { $0.level > .debug }
    #expect(records.map(\.message) == ["synced", "up to date", "refused"])
    #expect("\(records)".contains("older-serial"))
  }
}
