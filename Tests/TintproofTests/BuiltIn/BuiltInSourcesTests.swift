import Foundation
import TestSupport
import Testing
import Tintproof

@Suite struct BuiltInSourcesTests {
  @Test(arguments: [
    ("standard", BuiltInSources.standard), ("forest", BuiltInSources.forest),
    ("sunset", BuiltInSources.sunset), ("midnight", BuiltInSources.midnight),
    ("high-contrast", BuiltInSources.highContrast),
  ])
  func isNotStale(id: String, compiled: String) throws {
    let path = "\(Checkout.root)/Themes/\(id).json"
    let isCurrent =
      try String(contentsOfFile: path, encoding: .utf8).trimmingCharacters(in: .newlines)
      == compiled
    try #require(isCurrent, "run .ci/embed-themes")
    #expect(try Theme(contentsOfFile: path) == ThemeRegistry().theme(id: id))
  }

  @Test func everyThemeInTheFolderIsBuiltIn() {
    let ids = ThemeLoader().check(folder: Checkout.root + "/Themes").compactMap(\.id)
    #expect(ids.sorted() == Theme.builtIn.map(\.id).sorted())
  }
}
