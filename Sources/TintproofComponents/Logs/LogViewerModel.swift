import Observation
import TintproofLog
import TintproofViews

/// What a ``LogViewer`` is showing, and where its selection is.
@MainActor @Observable
final class LogViewerModel {
  struct FilteredRecords {
    var records: [LogRecord] = []
    var categoryWidth: Int = 0
  }

  var query: LogQuery = LogQuery()
  /// The selected record and its last known place, or nil to follow the newest.
  private var anchor: (record: LogRecord, hint: Int)?
  /// Filtering is done again only when the records or the query change.
  @ObservationIgnored private var cache:
    (source: [LogRecord], query: LogQuery, shown: FilteredRecords)?

  var isFollowing: Bool { anchor == nil }
  var selectedRecord: LogRecord? { position.map { records[$0] } }
  private var records: [LogRecord] { cache?.shown.records ?? [] }

  func shown(of source: [LogRecord]) -> FilteredRecords {
    let query = query
    if let cache, cache.query == query, cache.source == source { return cache.shown }
    let records =
      query == LogQuery() ? source : source.filter { query.matches($0.revealingPrivateValues) }
    // Measure only the latest records, for speed. Measure them unfiltered, so that a filter does
    // not move the columns.
    let width = source.suffix(500).map(\.category.cellWidth).max() ?? 0
    let shown = FilteredRecords(records: records, categoryWidth: width)
    cache = (source, query, shown)
    return shown
  }

  /// The selected row. If the selected record is no longer shown, the next one in time is selected.
  var position: Int? {
    guard let (record, hint) = anchor else { return records.indices.last }
    if records.indices.contains(hint), records[hint] == record { return hint }
    return records.firstIndex(of: record) ?? records.firstIndex { $0.time >= record.time }
      ?? records.indices.last
  }

  func select(_ row: Int) {
    anchor = row < records.count - 1 ? (records[row], row) : nil
  }

  func toggleFollowing() {
    anchor = isFollowing ? position.map { (records[$0], $0) } : nil
  }

  func stepLevel(by step: Int) {
    let levels = LogLevel.allCases
    let index = levels.firstIndex(of: query.level) ?? 0
    query.level = levels[(index + step + levels.count) % levels.count]
  }

  /// Shows only the selected record's category, or every one again.
  func toggleCategory() {
    query.category = query.category == nil ? selectedRecord?.category : nil
  }

  /// Shows only the records that share the selected one's correlation id, or all again.
  func toggleRelated() {
    query.correlationID = query.correlationID == nil ? selectedRecord?.correlationID : nil
  }
}
