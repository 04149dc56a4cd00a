import TintproofFormats

/// A parser, and what must hold of it whatever the bytes. A trap or a hang is always a finding.
struct FuzzTarget: Sendable {
  let name: String
  let seeds: @Sendable () -> [[UInt8]]
  let run: @Sendable ([UInt8]) -> Void

  static let all: [FuzzTarget] =
    [json, jsonEditor, color, theme] + ImportFormat.all.map(importing)
    + [importing(nil), input, screen, capture, envelope]
}

/// Stops the run, so that libFuzzer saves the input, unless `promise` was kept.
func require(_ isKept: Bool, _ promise: String, file: StaticString = #fileID, line: UInt = #line) {
  if !isKept { fatalError("expected that \(promise)", file: file, line: line) }
}

extension [String] {
  var bytes: [[UInt8]] { map { [UInt8]($0.utf8) } }
}
