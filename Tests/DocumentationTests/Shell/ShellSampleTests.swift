import Foundation
import TestSupport
import Testing

/// Follows each page from top to bottom in one folder, as its reader would.
@Suite(
  .enabled(if: ["git", "openssl", "python3", "ssh-keygen", "tmux"].allSatisfy(Checkout.canRun)))
struct ShellSampleTests {
  /// A sample with a line that starts so would build a package, and is parsed, but not run.
  static let notRun = [
    ".ci/", "swift ", "TINTPROOF_RECORD=1 swift ", "TINTPROOF_THEME=acme.json swift ",
  ]

  /// A JSON sample with one of these is not a theme.
  static let notThemes = [#""acme-corp":"#, #""foregroundIndex":"#, #""v":1"#, #""muted":"#]

  @Test(arguments: try Page.readMeAndManual())
  func everySampleWorks(on page: Page) async throws {
    let samples = page.samples.filter { ["sh", "console", "json"].contains($0.language) }
    guard !samples.isEmpty else { return }
    let shell = try Shell()
    try await expectSuccess(of: Givens.script(for: page), in: shell, at: "before \(page.name)")
    for sample in samples {
      let place = page.place(of: sample)
      switch sample.language {
      case "json": try await load(sample, in: shell, at: place)
      case "console": try await replay(sample, in: shell, at: place)
      default: try await run(sample, in: shell, at: place)
      }
    }
  }

  private func run(_ sample: Sample, in shell: Shell, at place: String) async throws {
    guard sample.lines.contains(where: { Self.notRun.contains(where: $0.hasPrefix) }) else {
      return try await expectSuccess(of: sample.code, in: shell, at: place)
    }
    try shell.write(sample.code, to: "../sample.sh")
    try await expectSuccess(of: "bash -n ../sample.sh", in: shell, at: place)
    for script in sample.code.matches(of: /\.ci\/[\w.-]+/).map(\.0) {
      let exists = FileManager.default.isExecutableFile(atPath: "\(Checkout.root)/\(script)")
      #expect(exists, "\(place): there is no \(script)")
    }
  }

  /// The commands of a transcript may fail, but must print just what it shows.
  private func replay(_ sample: Sample, in shell: Shell, at place: String) async throws {
    let commands = sample.lines.filter { $0.hasPrefix("$ ") }.map { $0.dropFirst(2) }
    let shown = sample.lines.filter { !$0.hasPrefix("$ ") }.map { $0 + "\n" }.joined()
    _ = try await shell.run("set +e; {\n\(commands.joined(separator: "\n"))\n} &>../printed")
    let printed = try shell.read("../printed")
    if printed != shown { Issue.record("\(place) prints:\n\(printed)") }
  }

  /// A theme is saved under its id, for the samples that follow.
  private func load(_ sample: Sample, in shell: Shell, at place: String) async throws {
    guard !Self.notThemes.contains(where: sample.code.contains) else {
      #expect(throws: Never.self, "\(place)") {
        try JSONSerialization.jsonObject(with: Data(sample.code.utf8))
      }
      return
    }
    let name = "\(sample.code.firstMatch(of: /"id": "([\w-]+)"/)?.1 ?? "sample").json"
    try shell.write(sample.code, to: name)
    try await expectSuccess(of: "tintproof validate --strict \(name)", in: shell, at: place)
  }

  private func expectSuccess(of script: String, in shell: Shell, at place: String) async throws {
    let (status, output) = try await shell.run(script)
    if status != 0 { Issue.record("\(place) failed:\n\(output.suffix(1_000))") }
  }
}
