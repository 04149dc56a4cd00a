import Tintproof
import TintproofLog
import TintproofSystem

/// The log records about themes. The studio and the commands share them, so one search finds both.
package enum ThemeLog {
  private static let logger: Logger = Logger(category: "theme")

  package static func checked(_ result: LoadResult) {
    guard logger.isEnabled(.warning) else { return }
    checked(result.id, at: result.path, findings: result.findings)
  }

  /// - Parameter path: Only the file's name is public, because the folder may contain a user's name.
  package static func checked(_ id: String?, at path: String?, findings: [Finding]) {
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

  package static func showing(_ id: String) {
    logger.info("showing", metadata: ["id": .public(id)])
  }

  package static func saved(to path: String) {
    logger.info("saved", metadata: ["file": .public(Path.name(of: path))])
  }

  /// Logs a theme or a setting that the store could not use.
  package static func noticed(_ notice: String) {
    logger.warning("\(notice, privacy: .public)")
  }
}
