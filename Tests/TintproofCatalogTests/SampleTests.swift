import TestSupport
import Testing
import TintproofCatalog
import TintproofTesting
import TintproofUI

struct SampleTests {
  @Test func everyCodeSampleCompiles() async throws {
    let samples = try await MainActor.run {
      let examples = CatalogPage.all.flatMap(\.examples)
      let playgrounds = examples.filter { $0.title == "Try it" }
      #expect(playgrounds.count >= 21)
      let custom = CatalogPage.all.filter { $0.examples.isEmpty && $0.section == "Components" }
        .flatMap(Self.copiedCode)
      for start in ["CodeView(", "Chart(", "GaugeGroup", "let patch"] {
        #expect(custom.contains { $0.hasPrefix(start) }, "\(start)")
      }
      let turned = try playgrounds.flatMap(Self.everyCode)
      return Set(examples.compactMap(\.code) + turned + custom).sorted()
    }
    let functions = samples.enumerated().map { "@MainActor func sample\($0)() throws {\n\($1)\n}" }
    #expect(
      try SwiftCompiler.errors(
        in: "import TintproofLog\nimport TintproofUI\n" + functions.joined(separator: "\n")) == ""
    )
  }

  /// The samples of a page with a layout of its own, which lists no examples.
  @MainActor
  static func copiedCode(of page: CatalogPage) -> [String] {
    let screen = TestScreen(page.view, size: Size(width: 100, height: 150))
    return screen.controls.filter { $0.label == "Copy the code" }.compactMap { button in
      #expect(!button.frame.isEmpty, "\(page.id)")
      screen.click(at: button.frame.origin)
      return screen.clipboard
    }
  }

  /// What is copied at each value of each knob. Knobs are left turned, so that they also combine.
  @MainActor
  static func everyCode(of example: Example) throws -> [String] {
    let screen = TestScreen(example)
    func copied() throws -> String {
      try screen.click("Copy the code")
      return try #require(screen.clipboard)
    }
    var codes: [String] = []
    for knob in screen.controls where knob.role.description == "knob" {
      var byValue: [String: String] = [:]
      while case let value = try screen.control(knob.label).value, byValue[value] == nil {
        byValue[value] = try copied()
        try screen.click(knob.label)
      }
      try screen.click(knob.label)
      #expect(byValue.count > 1 && Set(byValue.values).count == byValue.count, "\(knob.label)")
      codes += byValue.values
    }
    #expect(codes.flatMap { $0.split(separator: "\n") }.filter { $0.count > 42 } == [])
    guard screen.controls.contains(where: { $0.label == "label" }) else { return codes }
    try screen.click("label")
    screen.paste(#"""" \(oops) \"# + "\u{202E}\u{2028}\u{1B}\t*/ \\")
    #expect(try copied().contains("oops"))
    return try codes + [copied()]
  }
}
