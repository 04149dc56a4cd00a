import Tintproof
import TintproofAudit
import TintproofRender
import TintproofViews

extension Console {
  func report(_ error: ScriptError) {
    report(error.message, help: error.help, at: error.location)
  }

  /// Prints why a run failed, and the screen on which it did.
  func report(_ problem: RunProblem, screen: Frame?) {
    report(problem.message, help: problem.help, at: problem.location)
    if let screen { report(screen) }
  }

  /// Prints a screen's text, without the empty rows at its end.
  func report(_ screen: Frame) {
    guard !screen.isBlank else { return }
    var rows = screen.text.split(separator: "\n", omittingEmptySubsequences: false)
    while rows.last?.isEmpty == true { rows.removeLast() }
    report(["  the screen was:"] + rows.map { "  \("│", .rule) \($0)" })
  }

  private func report(_ message: String, help: String?, at location: FileLocation?) {
    let finding = Finding(
      severity: .error, code: .syntax, message: message, help: help, location: location)
    report(FindingPrinter(theme: nil, channel: errors).lines(for: finding))
  }
}
