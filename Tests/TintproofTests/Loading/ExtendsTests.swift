import Foundation
import TestSupport
import Testing
import Tintproof

@Suite struct ExtendsTests {
  let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
  }

  private func check(_ json: String, as name: String = "child.json") throws -> LoadResult {
    ThemeLoader().check(.file(try folder.write(name, json)))
  }

  @Test(arguments: ["base", "our-base", "Our_Base", "base.json", "./base.json", #".\\base.json"#])
  func findsAParentByIDOrPath(reference: String) throws {
    try folder.write(
      "base.json",
      ##"{"id": "our-base", "extends": "high-contrast", "appearances": ["dark"], "tones": ["beta"], "palette": {"a": "#fa0"}, "spacing": {"xl": 9}}"##
    )
    let theme = try check(#"{"extends": "\#(reference)", "dark": {"beta": "{a}"}}"#).acceptedTheme()
    #expect(theme.id == "child" && theme.level == .aaa && theme.appearances == [.dark])
    #expect(theme.spacing.xl == 9 && theme.dark[Tone("beta").fill] == "#ffaa00")
    #expect(theme.dark[.text] == Theme.highContrast.dark[.text])
  }

  @Test func aNeighbourComesBeforeABuiltInThemeButNotForItself() throws {
    let forest = try check(#"{"extends": "forest", "spacing": {"xl": 9}}"#, as: "forest.json")
    #expect(forest.theme?.light == Theme.forest.light)
    #expect(try check(#"{"extends": "forest"}"#).theme?.spacing.xl == 9)
  }

  @Test func aChildsPaletteRecoloursItsAncestorsRoles() throws {
    try folder.write(
      "root.json",
      ##"{"palette": {"brand": "{blue}", "blue": "#1c50b8"}, "light": {"primary": "{brand}", "link": "{brand}", "onPrimary": "#fff", "focus": "#000"}}"##
    )
    try folder.write("base.json", #"{"extends": "root"}"#)
    let result = try check(##"{"extends": "base", "palette": {"blue": "#ffd43b"}}"##)
    let direct = try Theme(json: ##"{"light": {"primary": "#ffd43b"}}"##)
    #expect(try result.acceptedTheme().light == direct.light)
    #expect(!result.findings.contains { $0.code == .emptyTheme })
  }

  @Test func aRecolouredCompanionStaysWhileItPasses() throws {
    try folder.write("base.json", ##"{"palette": {"a": "#1c50b8"}, "light": {"link": "{a}"}}"##)
    #expect(
      try check(##"{"extends": "base", "palette": {"a": "#600"}}"##).theme?.light[.link]
        == "#660000")
  }

  @Test func aFailingRecolouredRoleIsBlamedOnThePaletteEntry() throws {
    try folder.write("base.json", ##"{"palette": {"ink": "#111"}, "light": {"text": "{ink}"}}"##)
    let errors = try check(##"{"extends": "base",\##n"palette": {"ink": "#ccc"}}"##).errors
    #expect(errors.map(\.location?.line) == [2, 2, 2])
  }

  @Test func aChildMaySupplyAnAliasThatItsParentLeavesOpen() throws {
    try folder.write("base.json", #"{"light": {"primary": "{brand}"}}"#)
    let theme = try check(##"{"extends": "base", "palette": {"brand": "#d9480f"}}"##)
      .acceptedTheme()
    #expect(theme.light[.primary] == "#d9480f")
    #expect(try check(#"{"extends": "base"}"#).errors.map(\.code) == [.alias])
  }

  @Test func namesACycle() throws {
    try folder.write("b.json", #"{"extends": "./a.json"}"#)
    #expect(
      try check(#"{"extends": "b"}"#, as: "a.json").errors.map(\.message)
        == ["extends has a cycle: a.json → b.json → a.json"])
  }

  @Test func pointsAtTheErrorInAParent() throws {
    let base = try folder.write("base.json", "{\n\"level\": 4}")
    #expect(
      try check(#"{"extends": "base"}"#).errors.first?.message.contains("\(base):2:10") == true)
  }

  @Test func limitsTheChainWhateverIsCached() throws {
    try folder.write("t00.json", "{}")
    let names = (0...18).map { String(format: "t%02d", $0) }
    for (parent, child) in zip(names, names.dropFirst()) {
      try folder.write("\(child).json", #"{"extends": "\#(parent)"}"#)
    }
    let refused = ThemeLoader().check(folder: folder.path).filter { $0.status == .refused }
    #expect(refused.map(\.id) == ["t17", "t18"])
    #expect(ThemeLoader().check(.file(folder.path + "/t17.json")).errors.map(\.code) == [.limit])
    #expect(ThemeLoader().check(.file(folder.path + "/t16.json")).status == .accepted)
  }

  @Test func followsALongChainOfAliases() throws {
    let links = (0..<10_000).map { #""c\#($0)": "{c\#($0 + 1)}","# }.joined()
    let theme = try Theme(
      json: #"{"palette": {\#(links) "c10000": "red"}, "light": {"primary": "{c0}"}}"#)
    #expect(theme.light[.primary] == "#ff0000")
  }
}
