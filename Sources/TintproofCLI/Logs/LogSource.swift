import TintproofLog
import TintproofSystem

/// The records that `logs` was asked for, redacted again: the file may be from any program.
final class LogSource {
  private let reader: LogReader
  private let redactor: Redactor = Redactor()
  private var waiting: ArraySlice<LogRecord>
  /// Whether reading never waits for another program.
  let isFile: Bool

  /// - Parameter last: How many of the records that are there already, if not all.
  init(path: String, query: LogQuery, last: Int?) throws(LogError) {
    let path = path == "-" ? "/dev/stdin" : path
    reader = try LogReader(path: path, query: query)
    isFile = File.kind(at: path) == .regular
    waiting = try last.map(reader.tail)?[...] ?? []
  }

  func next() throws(LogError) -> LogRecord? {
    if let record = waiting.popFirst() { return redactor.redact(record) }
    return try reader.next().map(redactor.redact)
  }

  var warning: String? {
    switch reader.skippedLines {
    case 0: nil
    case 1: "skipped 1 line that is damaged, unfinished or of a newer version"
    case let count: "skipped \(count) lines that are damaged, unfinished or of a newer version"
    }
  }
}
