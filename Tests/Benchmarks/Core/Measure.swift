import Foundation

/// Something to count or time, chosen by name on the command line.
struct Measure: Sendable {
  struct Outcome {
    /// One a line.
    let figures: [String]
    /// Whether what the measure checks is true.
    let holds: Bool
  }

  let name: String
  let run: @Sendable () -> Outcome

  /// Runs the measure and prints its figures. Returns whether it holds.
  func report() -> Bool {
    let start = Date()
    let outcome = run()
    let seconds = String(format: "%.1f", Date().timeIntervalSince(start))
    let lines =
      ["\(outcome.holds ? "✓" : "✗") \(name) (\(seconds) s)"] + outcome.figures.map { "  " + $0 }
    FileHandle.standardOutput.write(Data((lines.joined(separator: "\n") + "\n").utf8))
    return outcome.holds
  }
}
