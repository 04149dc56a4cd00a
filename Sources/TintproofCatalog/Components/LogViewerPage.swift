import TintproofLog
import TintproofUI

extension CatalogPage {
  static let logViewer: CatalogPage = CatalogPage(
    "components/log-viewer", title: "Log viewer",
    summary: "The records of a log, to filter, search and follow.",
    examples: [
      Example(
        "A deploy",
        code: """
          let records = Log.shared.console.records
          LogViewer(records)
          """
      ) { LogViewer(deployLog).frame(height: 12) }.spanningAllColumns(),
      .keys([
        "↑/↓, k/j": "move, and stop following", "enter": "open the record", "/": "search",
        "l/L": "raise or lower the level", "c": "only this category",
        "r": "only this piece of work", "f": "follow or pause", "y": "copy", "esc": "show all",
      ]),
      Example("Empty") { LogViewer([]).frame(height: 5) },
      Example("As a console, opened with F12", code: #"Text("Production").logConsole()"#) {
        Text("It also shows private values, and what the app prints.").foreground(.muted)
      },
    ])

  private static var deployLog: [LogRecord] {
    // A time without a zone is read as local time, so the page looks the same in every zone.
    var time = LogTime("2026-03-02 09:41:07") ?? .now
    func record(
      _ level: LogLevel, _ category: String, _ message: String,
      _ fields: KeyValuePairs<String, String> = [:]
    ) -> LogRecord {
      time = time.advanced(by: .milliseconds(1370))
      return LogRecord(
        time: time, level: level, category: category, message: message,
        metadata: fields.map { LogRecord.Field($0, $1) },
        correlationID: category == "auth" ? nil : "7f3a91c2")
    }
    return [
      record(.info, "auth", "Signed in", ["user": "<private>"]),
      record(.debug, "auth", "Renewed", ["token": "<redacted>"]),
      record(.info, "deploy", "Started", ["version": "4.2.0"]),
      record(.trace, "http", "PUT /images/api", ["status": "201"]),
      record(.notice, "deploy", "Draining 3 servers"),
      record(.warning, "http", "Slow reply", ["ms": "2140"]),
      record(.error, "deploy", "Health check failed", ["zone": "b"]),
      record(.critical, "deploy", "No healthy server"),
      record(.notice, "deploy", "Rolled back", ["version": "4.1.3"]),
      record(.info, "deploy", "Healthy", ["servers": "3"]),
    ]
  }
}
