import Tintproof
import TintproofLog
import TintproofViews

/// The records of a log, to filter, search and follow. Only those in sight are drawn.
///
/// ```swift
/// import TintproofLog
///
/// LogViewer(Log.shared.console.records)
/// ```
///
/// It follows the newest record until the selection is moved up. Control characters show as symbols.
/// `Log` and its records come from `import TintproofLog`.
public struct LogViewer: View {
  private enum Place {
    case rows, search
  }

  private let records: [LogRecord]
  @State private var browsing: LogBrowsing = LogBrowsing()
  @State private var place: Place?
  @State private var opened: LogRecord?
  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates a viewer of `records`, the oldest first, that fills its container.
  public init(_ records: [LogRecord]) {
    self.records = records
  }

  public var body: some View {
    let shown = browsing.shown(of: records)
    VStack {
      LogRows(
        records: shown.records, categoryWidth: shown.categoryWidth, selected: browsing.position,
        emptyText: environment.localized(records.isEmpty ? .nothingLogged : .noRecordMatches),
        select: browsing.select, open: { opened = $0 }
      )
      .focused($place, equals: .rows)
      Divider()
      HStack(spacing: .md) {
        searchField
        LogFilterBar(browsing: browsing, count: shown.records.count, total: records.count)
      }
    }
    .keyBindings(bindings)
    .dialog(environment.localized(.record), isPresented: isOpen, width: 72) {
      if let opened { LogDetails(record: opened) }
    }
  }

  private var searchField: some View {
    let text = Binding(get: { browsing.query.text }, set: { browsing.query.text = $0 })
    let keys = [
      KeyBinding([.enter], environment.localized(.toRecords)),
      KeyBinding([.escape, .up]) { place = .rows },
    ]
    return TextField("", text: text, kind: .search, placeholder: environment.localized(.searchLog))
      .onSubmit { place = .rows }
      .transformEnvironment { $0.density = .compact }
      .focused($place, equals: .search)
      .keyBindings(keys)
  }

  private var isOpen: Binding<Bool> {
    Binding(get: { opened != nil }, set: { if !$0 { opened = nil } })
  }

  private var bindings: [KeyBinding] {
    let text = { (phrase: Phrase) in environment.localized(phrase) }
    var bindings = [
      KeyBinding(["/"], text(.searchKey)) { place = .search },
      KeyBinding(["l"], text(.level)) { browsing.stepLevel(by: 1) },
      KeyBinding(["L"]) { browsing.stepLevel(by: -1) },
      KeyBinding(["c"], text(.category), action: browsing.toggleCategory),
      KeyBinding(
        ["f"], text(browsing.isFollowing ? .pause : .follow), action: browsing.toggleFollowing),
      KeyBinding(["r"], text(.related), action: browsing.toggleRelated),
      KeyBinding(["y"], text(.copyRecord), isHint: false) {
        if let record = browsing.selectedRecord { environment.app.copy(record.description) }
      },
    ]
    if browsing.query != LogQuery() {
      bindings.append(KeyBinding([.escape], text(.showAll)) { browsing.query = LogQuery() })
    }
    return bindings
  }
}
