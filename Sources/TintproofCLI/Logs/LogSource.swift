import TintproofLog
import TintproofSystem

/// The records that match a query. They are redacted again, as any program may have written them.
final class LogSource {
  private let reader: LogReader
  private let redactor: Redactor = Redactor()
  private var buffered: ArraySlice<LogRecord>
  /// Whether the log is a regular file, so that reading never blocks.
  let isFile: Bool

  /// - Parameter last: How many of the existing records to read from the end. Nil reads them all.
  init(path: String, query: LogQuery, last: Int?) throws(LogError) {
    let path = path == "-" ? "/dev/stdin" : path
    reader = try LogReader(path: path, query: query)
    isFile = File.kind(at: path) == .regular
    buffered = try last.map(reader.tail)?[...] ?? []
  }

  func next() throws(LogError) -> LogRecord? {
    if let record = buffered.popFirst() { return redactor.redact(record) }
    return try reader.next().map(redactor.redact)
  }

  /// The rotated files that could not be opened.
  var unreadFiles: [LogError] { reader.unreadFiles }

  var skippedLines: Int { reader.skippedLines }

  var warning: String? {
    switch reader.skippedLines {
    case 0: nil
    case 1: "skipped 1 line that is damaged, unfinished or of a newer version"
    case let count: "skipped \(count) lines that are damaged, unfinished or of a newer version"
    }
  }
}
