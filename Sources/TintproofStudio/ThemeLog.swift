import Tintproof
import TintproofLog
import TintproofSystem

/// What the studio and the commands tell the shared log about themes.
package enum ThemeLog {
  private static let logger: Logger = Logger(category: "theme")

  package static func judged(_ result: LoadResult) {
    guard logger.isEnabled(.warning) else { return }
    judged(result.id, at: result.path, findings: result.findings)
  }

  /// - Parameter path: Its folder may hold a person's name, so only the rest is public.
  static func judged(_ id: String?, at path: String?, findings: [Finding]) {
    guard logger.isEnabled(.warning) else { return }
    var logger = logger
    logger[metadataKey: "id"] = id.map(LogValue.public)
    if let path, path != id {
      logger[metadataKey: "file"] = .public(Path.name(of: path))
      logger[metadataKey: "folder"] = .private(Path.folder(of: path))
    }
    let errors = findings.filter { $0.severity == .error }
    guard let first = errors.first else { return logger.info("loaded") }
    logger[metadataKey: "line"] = first.location.map { .public($0.line) }
    logger.warning(
      "refused: \(first.message, privacy: .public)", metadata: ["errors": .public(errors.count)])
  }

  static func showing(_ id: String) {
    logger.info("showing", metadata: ["id": .public(id)])
  }

  static func saved(to path: String) {
    logger.info("saved", metadata: ["file": .public(Path.name(of: path))])
  }

  /// For a theme or a setting that the store could not use.
  static func noticed(_ notice: String) {
    logger.warning("\(notice, privacy: .public)")
  }
}
