import TintproofFormats

/// A parser, with invariants that must hold for any input. A trap or a hang is always a finding.
struct FuzzTarget: Sendable {
  let name: String
  let seeds: @Sendable () -> [[UInt8]]
  let run: @Sendable ([UInt8]) -> Void

  static let all: [FuzzTarget] =
    [json, jsonEditor, color, theme] + ImportFormat.all.map(importing)
    + [importing(nil), input, screen, capture, script, snapshot, envelope]
    + [markdown, code, patch, ansi, template]
}

/// Stops the run, so that libFuzzer saves the input, if the condition is false.
func require(
  _ condition: Bool, _ invariant: String, file: StaticString = #fileID, line: UInt = #line
) {
  if !condition { fatalError("expected that \(invariant)", file: file, line: line) }
}

extension [String] {
  var bytes: [[UInt8]] { map { [UInt8]($0.utf8) } }
}
