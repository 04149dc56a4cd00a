import Foundation
import TestSupport
import Testing
import Tintproof

@Suite struct ThemeRegistryTests {
  let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.write("acme.json", #"{"spacing": {"xl": 9}}"#)
    try folder.write("copy.json", #"{"id": "acme", "spacing": {"xl": 1}}"#)
    try folder.write("faint.json", #"{"light": {"text": "white"}}"#)
    try folder.write("notes.txt", "not a theme")
    try folder.write(
      "tenants.json",
      #"{"acme-corp": "acme", "globex": "forest", "initech": "acne", "umbra": "faint"}"#)
    try #require(mkfifo(folder.path + "/pipe.json", 0o600) == 0)
  }

  @Test func aFolderIsCheckedInOrderWithItsTenants() {
    let results = ThemeLoader().check(folder: folder.path)
    #expect(results.map(\.status) == [.accepted, .accepted, .refused, .unavailable, .refused])
    #expect(results[1].findings.map(\.code) == [.duplicate])
    #expect(results[4].findings.map(\.suggestion) == ["acme"])
  }

  @Test func theLoaderFindsEvenRefusedThemesByIDAndTenant() {
    let loader = ThemeLoader(folders: [folder.path])
    #expect(loader.load(.named("faint")).theme?.light[.text] == .white)
    #expect(loader.load(.tenant("umbra")).id == "faint")
    #expect(ThemeLoader().load(.tenant("umbra")).status == .unavailable)
  }

  @Test func badFilesDoNotKeepGoodOnesOut() throws {
    var registry = ThemeRegistry()
    #expect(registry.addThemes(in: folder.path).contains { $0.code == .contrast })
    #expect(registry.themes.map(\.id) == Theme.builtIn.map(\.id) + ["acme"])
    #expect(registry.tenants == ["acme-corp": "acme", "globex": "forest"])
    #expect(try registry.theme(forTenant: "acme-corp").spacing.xl == 9)
  }

  @Test func aRegisteredThemeReplacesOneOfItsIDAndCanBeExtended() throws {
    var registry = ThemeRegistry()
    var forest = Theme.forest
    forest.light[.primary] = "#d9480f"
    try registry.register(forest)
    #expect(registry.ids == ThemeRegistry().ids)
    #expect(try Theme(json: #"{"extends": "forest"}"#, registry: registry).light == forest.light)
  }

  @Test func aTenantNeedsAKnownTheme() throws {
    var registry = ThemeRegistry()
    try registry.assign(themeID: "High_Contrast", toTenant: "a")
    #expect(throws: ValidationReport.self) { try registry.assign(themeID: "none", toTenant: "b") }
    #expect(registry.tenants == ["a": "high-contrast"])
  }
}
