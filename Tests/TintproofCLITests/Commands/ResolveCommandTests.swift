import Foundation
import Testing

@MainActor
struct ResolveCommandTests {
  @Test func depth256GivesThePairsOfEachAppearanceThatIsDrawn() async throws {
    var sandbox = try Sandbox()
    sandbox.input = """
      { "appearances": ["dark"], "dark": { "background": "#282629", "text": "#ffffff" } }
      """
    let outcome = await sandbox.run("resolve - --depth 256")
    let fields = ["foreground", "background", "foregroundIndex", "backgroundIndex"]
    #expect(
      try fields.map { try outcome.json("dark.0.\($0)") } == ["text", "background", "231", "235"])
    #expect(try outcome.json("light") == nil)
  }

  @Test func depth256GivesEveryInkOnEveryTintAndDiffBackground() async throws {
    struct Pair: Decodable {
      let foreground: String
      let background: String
      let ratio: Double
      let required: Double?
    }
    struct Report: Decodable {
      let dark: [Pair]
    }
    var sandbox = try Sandbox()
    sandbox.input =
      #"{ "appearances": ["dark"], "tones": ["chart1"], "dark": { "chart1": "violet" } }"#
    let output = await sandbox.run("resolve - --depth 256").output
    let pairs = try JSONDecoder().decode(Report.self, from: Data(output.utf8)).dark
    let names = pairs.map { "\($0.foreground) on \($0.background)" }
    let expected = [
      "syntaxString on surface", "chart8 on background", "textMuted on diffAddedStrong",
      "syntaxComment on chart1Tint", "onChart1 on chart1",
    ]
    #expect(expected.allSatisfy(names.contains) && !names.contains("chart1 on background"))
    #expect(names.count == Set(names).count)
    #expect(pairs.allSatisfy { $0.ratio >= $0.required ?? 1 })
  }
}
