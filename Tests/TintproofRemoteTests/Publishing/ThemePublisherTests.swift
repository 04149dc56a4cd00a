import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofJSON
import TintproofRemote

struct ThemePublisherTests {
  @Test(arguments: Theme.builtIn)
  func everyTokenArrives(theme: Theme) async throws {
    let fixture = try ClientFixture()
    var synced = try await fixture.client(replying: ClientFixture.reply(theme)).sync(tenant: "acme")
      .theme
    synced.id = theme.id
    #expect(synced.resolvedJSON() == theme.resolvedJSON())
  }

  private static let newerFiles: [String] = [
    ##"{"brand": {"primary": "#0058A3", "accent": "#FFDB00"}}"##,
    ##"{"light": {"syntaxString": "#005f00", "errorTint": "#ffeeee"}, "dark": {"chart2": "#fa0"}}"##,
  ]

  @Test(arguments: newerFiles)
  func contentRolesArrive(file: String) async throws {
    let theme = try Theme(json: file)
    let fixture = try ClientFixture()
    let synced = try await fixture.client(replying: ClientFixture.reply(theme)).sync(tenant: "acme")
    #expect(synced.theme.light == theme.light && synced.theme.dark == theme.dark)
  }

  /// A client of the first release rejects a key that resembles one of its own, and warns of others.
  @Test(arguments: newerFiles)
  func theThemeHasExactlyTheKeysOfTheFirstRelease(file: String) throws {
    let path = Checkout.root + "/Tests/Fixtures/Release1/envelope.json"
    let released = try themeKeys(in: String(contentsOfFile: path, encoding: .utf8))
    let envelope = try #require(ClientFixture.envelopes(["acme": Theme(json: file)])["acme"])
    #expect(try themeKeys(in: envelope) == released)
  }

  private func themeKeys(in envelope: String) throws -> Set<String> {
    func paths(in node: JSONNode) -> [String] {
      (node.members ?? []).flatMap { member in
        [member.key] + paths(in: member.value).map { "\(member.key).\($0)" }
      }
    }
    let payload = try #require(JSONDocument(envelope).root?["payload"]?.string)
    return Set(paths(in: try #require(JSONDocument(payload).root?["theme"])))
  }

  @Test func anEnvelopeNamesNoOtherTenant() throws {
    let folder = try TemporaryFolder()
    let text =
      ##"{"name": "Acme", "palette": {"acme": "#d9480f"}, "light": {"primary": "{acme}"}}"##
    let acme = try Theme(contentsOfFile: folder.write("acme.json", text))
    let child = try Theme(contentsOfFile: folder.write("child.json", #"{"extends": "acme"}"#))
    let envelopes = try ClientFixture.envelopes(["acme": acme, "globex": acme, "initech": child])
    #expect(envelopes.filter { $0.value.lowercased().contains("acme") }.map(\.key) == ["acme"])
    #expect(envelopes.values.count { $0.contains("#d9480f") } == 3)
  }

  @Test func refusesWhatNoClientCouldUse() async {
    var faint = Theme.standard
    faint.light[.text] = "#eeeeee"
    #expect(
      await cause { try ClientFixture.envelopes(["a": .forest, "b": faint]) } == .invalidTheme)
    #expect(
      await cause { try ClientFixture.envelopes(["a": .forest, "A": .forest]) } == .invalidInput)
    #expect(await cause { try ClientFixture.envelopes(["a": .terminal]) } == .invalidInput)
    #expect(
      await cause { try ClientFixture.envelopes(["a": .forest], serial: -1) } == .invalidInput)
  }
}
