import Foundation
import Testing

/// The requirements are those of GitHub's "SARIF support for code scanning".
struct SARIFReportTests {
  private struct Log: Decodable {
    struct Text: Decodable { let text: String }
    struct Rule: Decodable {
      let id: String
      let shortDescription, fullDescription, help: Text
    }
    struct Driver: Decodable {
      let name: String
      let rules: [Rule]
    }
    struct Tool: Decodable { let driver: Driver }
    struct Artifact: Decodable { let uri: String }
    struct Region: Decodable { let startLine, startColumn, endLine, endColumn: Int }
    struct Place: Decodable {
      let artifactLocation: Artifact
      let region: Region
    }
    struct Location: Decodable { let physicalLocation: Place }
    struct Fingerprints: Decodable { let primaryLocationLineHash: String }
    struct Result: Decodable {
      let ruleId, level: String
      let ruleIndex: Int
      let message: Text
      let locations: [Location]
      let partialFingerprints: Fingerprints
    }
    struct Run: Decodable {
      let tool: Tool
      let results: [Result]
    }

    let version: String
    let runs: [Run]
  }

  private static let gray = "\u{1b}[38;2;119;119;119;48;2;255;255;255m"
  private static let files = [
    "themes/acme.json": Sandbox.unreadable, "broken.json": "{\n  oops",
    "two.cast": """
    {"version":2,"width":80,"height":24}
    [0.1,"o","\\n\\n\\n\\n\\n\\u001b[38;2;119;119;119;48;2;255;255;255mDue [a](b) {0}"]
    """,
    "app.sh": "printf '\(gray)Due'", ".github/workflows/ci.yml": "on: push\n",
  ]

  /// Decoding fails if a required property is missing.
  private func results(of call: String, files: [String: String] = files) async throws -> [Log
    .Result]
  {
    var sandbox = try Sandbox(files)
    sandbox.input = Self.gray + "Due"
    sandbox.environment = [
      "GITHUB_WORKSPACE": "@", "GITHUB_WORKFLOW_REF": "acme/app/.github/workflows/ci.yml",
    ]
    let words = call.split(separator: " ").map(String.init)
    let output = await sandbox.run([words[0], "--format", "sarif"] + words.dropFirst()).output
    let log = try JSONDecoder().decode(Log.self, from: Data(output.utf8))
    try #require(log.version == "2.1.0" && log.runs.count == 1 && output.contains("\"$schema\""))
    let rules = log.runs[0].tool.driver.rules
    let results = log.runs[0].results
    #expect(Set(rules.map(\.id)).count == rules.count)
    #expect(rules.allSatisfy { $0.fullDescription.text.count <= 1000 && !$0.help.text.isEmpty })
    #expect(results.count <= 25_000)
    #expect(results.allSatisfy { rules[$0.ruleIndex].id == $0.ruleId && $0.locations.count == 1 })
    #expect(Set(results.map(\.partialFingerprints.primaryLocationLineHash)).count == results.count)
    return results
  }

  @Test(arguments: [
    ("validate @/themes", "themes/acme.json", 4), ("validate @/broken.json", "broken.json", 2),
    ("validate forest --level AAA", "forest", 1), ("audit @/two.cast", "two.cast", 2),
    ("audit -- /bin/sh @/app.sh", "app.sh", 1), ("audit -", "stdin", 1),
    ("audit -- /bin/true", ".github/workflows/ci.yml", 1),
  ])
  func aResultIsAtALineOfAFileInTheRepository(call: String, uri: String, line: Int) async throws {
    let place = try #require(try await results(of: call).first).locations[0].physicalLocation
    #expect(place.artifactLocation.uri == uri)
    #expect(place.region.startLine == line && place.region.endLine == line)
    #expect(place.region.startColumn >= 1 && place.region.endColumn >= place.region.startColumn)
  }

  @Test func anAnnotationIsAtALineOfTheFileToo() async throws {
    var sandbox = try Sandbox(Self.files)
    sandbox.environment = ["GITHUB_WORKSPACE": "@"]
    let capture = await sandbox.run("audit --format github @/two.cast").output
    #expect(capture.hasPrefix("::error file=two.cast,line=2,col=1,"))
    let command = await sandbox.run("audit --format github -- /bin/sh @/app.sh").output
    #expect(command.hasPrefix("::error file=app.sh,line=1,col=1,"))
  }

  @Test func aProgramsTextIsNeitherALinkNorAPlaceholder() async throws {
    #expect(try await results(of: "audit @/two.cast")[0].message.text.contains("[a] (b) {{0}}"))
  }

  @Test func aFingerprintFollowsAFindingThatMoves() async throws {
    var fingerprints: [String] = []
    for capture in [Self.gray + "a", "\n\n" + Self.gray + "other words", Self.gray + "\u{1b}[7ma"] {
      let result = try await results(of: "audit @/a", files: ["a": capture])[0]
      fingerprints.append(result.partialFingerprints.primaryLocationLineHash)
    }
    #expect(fingerprints[0] == fingerprints[1] && fingerprints[0] != fingerprints[2])
  }

  @Test func tooManyResultsEndWithANamedLimit() async throws {
    // No colour passes on this grey at AAA, so no time goes to finding suggestions.
    let cells = (0..<25_010).map { "\u{1b}[38;2;\($0 / 256);0;\($0 % 256);48;2;119;119;119ma" }
    let results = try await results(of: "audit --level AAA @/a", files: ["a": cells.joined()])
    #expect(results.count == 25_000)
    #expect(results.last?.message.text.contains("25,000 findings; 11 more") == true)
  }
}
