import Tintproof
import TintproofComponents
import TintproofSystem
import TintproofTerminal
import TintproofViews

/// The terminal on standard output.
package struct StandardTerminal: InlineTerminal {
  private let environment: ProcessEnvironment = .current

  /// The terminal that inline output goes to: a test's if there is one, or else this one.
  package static var current: any InlineTerminal {
    InlineTerminalOverride.terminal ?? StandardTerminal()
  }

  package var isInteractive: Bool {
    // A running app captures standard output, which then looks like a pipe.
    Terminal.isInUse || Terminal().size != nil && environment["TERM"] ?? "dumb" != "dumb"
  }

  package var isLineByLine: Bool { environment["TINTPROOF_PLAIN"] == "1" }

  package var width: Int { Terminal().size?.width ?? 80 }

  package func prepare(_ store: ThemeStore, options: ViewOptions) -> ViewOptions {
    store.applyOverrides(from: environment)
    var options = options.completed(from: environment)
    if !Terminal().supportsUnicode { options.glyphSet = .ascii }
    return options
  }

  package func run(_ source: some FrameSource, depth: ColorDepth?, usesMouse: Bool) async throws {
    try await Terminal().runInline(source, depth: depth, usesMouse: usesMouse)
  }

  package func write(_ text: String) throws {
    try PlainConsole.standard.write(text)
  }

  package func readLine(isSecret: Bool) async throws -> String? {
    try await PlainConsole.nextStandardLine(isSecret: isSecret)
  }
}
