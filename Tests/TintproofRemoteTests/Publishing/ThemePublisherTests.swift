import TestSupport
import Testing
import Tintproof
import TintproofRemote

struct ThemePublisherTests {
  @Test(arguments: Theme.builtIn)
  func everyTokenArrives(theme: Theme) async throws {
    let rehearsal = try Rehearsal()
    var synced = try await rehearsal.client(replying: Rehearsal.reply(theme)).sync(tenant: "acme")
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
    let envelopes = try Rehearsal.envelopes(["acme": acme, "globex": acme, "initech": child])
    #expect(envelopes.filter { $0.value.lowercased().contains("acme") }.map(\.key) == ["acme"])
    #expect(envelopes.values.count { $0.contains("#d9480f") } == 3)
  }

  @Test func refusesWhatNoClientCouldUse() async {
    var faint = Theme.standard
    faint.light[.text] = "#eeeeee"
    #expect(await cause { try Rehearsal.envelopes(["a": .forest, "b": faint]) } == .invalidTheme)
    #expect(await cause { try Rehearsal.envelopes(["a": .forest, "A": .forest]) } == .invalidInput)
    #expect(await cause { try Rehearsal.envelopes(["a": .terminal]) } == .invalidInput)
    #expect(await cause { try Rehearsal.envelopes(["a": .forest], serial: -1) } == .invalidInput)
  }
}
