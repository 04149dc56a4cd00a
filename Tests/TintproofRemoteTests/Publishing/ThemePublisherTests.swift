import TestSupport
import Testing
import Tintproof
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
