import Tintproof
import TintproofLog
import TintproofViews

/// Tells the shared log what was found out about the terminal.
enum TerminalLog {
  private static let logger: Logger = Logger(category: "terminal")

  static func opened(name: String, display: Display, reason: String) {
    logger.debug(
      "detected",
      metadata: [
        "term": .public(name), "depth": .public(display.depth.rawValue), "reason": .public(reason),
        "size": .public("\(display.size.width)x\(display.size.height)"),
        "unicode": .public(display.supportsUnicode),
      ])
  }

  static func sawBackground(of display: Display) {
    logger.debug(
      "background",
      metadata: [
        "appearance": .public(display.appearance.rawValue),
        "color": .public(display.scheme.map { "\($0.background)" } ?? "not told"),
      ])
  }
}
