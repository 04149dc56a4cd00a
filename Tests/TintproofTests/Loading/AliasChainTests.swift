import TestSupport
import Testing
import Tintproof

struct AliasChainTests {
  /// A parent whose `primary` reaches its colour through a hundred aliases, and a child.
  private func load(childPalette: String) throws -> Theme {
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    let chain = (0..<100).map { #""c\#($0)": "{c\#($0 + 1)}","# }.joined()
    try folder.write(
      "parent.json",
      ##"{"palette": {\##(chain) "c100": "#112233"}, "light": {"primary": "{c0}"}}"##)
    return try Theme(
      contentsOfFile: folder.write(
        "child.json", #"{"extends": "parent", "palette": {\#(childPalette)}}"#))
  }

  @Test(arguments: ["c0", "c15", "C50", "c100"])
  func aChildMayReplaceAnyLink(name: String) throws {
    let theme = try load(childPalette: ##""\##(name)": "#445566""##)
    #expect(theme.light[.primary].description == "#445566")
  }

  @Test func aChildCanCloseACycle() {
    let report = #expect(throws: ValidationReport.self) {
      try load(childPalette: #""c100": "{c40}""#)
    }
    #expect(report?.errors.map(\.message).contains { $0.contains("has a cycle") } == true)
  }
}
