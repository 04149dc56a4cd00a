import TestSupport
import Testing

struct SwiftSampleTests {
  /// One run of the compiler serves for all, with one mistake planted to show that it would tell.
  @Test func everySampleCompiles() async throws {
    let inPages = try Page.readMeAndManual().flatMap(SwiftProgram.all(on:))
    let inComments = try Page.docComments().flatMap(SwiftProgram.all(inCommentsOf:))
    try #require(!inPages.isEmpty && !inComments.isEmpty)
    let planted = Page(path: "Planted.md", lines: ["# Title", "```swift", "Text(1, 2)", "```"])
    let programs = inPages + inComments + SwiftProgram.all(on: planted)

    let files = try await programs.map(\.source) + [Self.exportedTheme()]
    let output = try await SwiftCompiler.errors(
      inFiles: files, options: Self.manifestOptions())
    let errors = output.split(separator: "\n").filter {
      $0.contains("error: ") && !$0.contains("`- ") && !$0.contains("|- ")
    }
    #expect(errors.contains { $0.hasPrefix("Planted.md:3:") }, "\(output)")
    for error in errors where !error.hasPrefix("Planted.md:") { Issue.record("\(error)") }
  }

  /// The `Theme.acme` that the manual has its reader export.
  private static func exportedTheme() async throws -> String {
    let shell = try Shell()
    _ = try await shell.run("tintproof new acme --brand teal | tintproof export - --to swift >out")
    return try shell.read("out")
  }

  /// What SwiftPM gives the compiler for a `Package.swift`.
  private static func manifestOptions() async throws -> [String] {
    let target = try await Shell().run("swiftc -print-target-info").output
    let resources = try #require(target.firstMatch(of: /"runtimeResourcePath": "(.*)"/)).1
    return ["-I", "\(resources)/pm/ManifestAPI", "-package-description-version", "6.2"]
  }
}
