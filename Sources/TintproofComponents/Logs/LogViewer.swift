import Tintproof
import TintproofLog
import TintproofViews

/// The records of a log, to filter, search and follow. Only the visible ones are drawn.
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
  private enum FocusArea {
    case rows, search
  }

  private let records: [LogRecord]
  @State private var model: LogViewerModel = LogViewerModel()
  @State private var focus: FocusArea?
  @State private var opened: LogRecord?
  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates a viewer of `records`, the oldest first, that fills its container.
  public init(_ records: [LogRecord]) {
    self.records = records
  }

  public var body: some View {
    let shown = model.shown(of: records)
    VStack {
      LogRows(
        records: shown.records, categoryWidth: shown.categoryWidth, selected: model.position,
        emptyText: environment.localized(records.isEmpty ? .nothingLogged : .noRecordMatches),
        select: model.select, open: { opened = $0 }
      )
      .focused($focus, equals: .rows)
      Divider()
      HStack(spacing: .md) {
        searchField
        LogFilterBar(model: model, count: shown.records.count, total: records.count)
      }
    }
    .keyBindings(bindings)
    .dialog(environment.localized(.record), isPresented: isOpen, width: 72) {
      if let opened { LogDetails(record: opened) }
    }
  }

  private var searchField: some View {
    let text = Binding(get: { model.query.text }, set: { model.query.text = $0 })
    let keys = [
      KeyBinding([.enter], environment.localized(.toRecords)),
      KeyBinding([.escape, .up]) { focus = .rows },
    ]
    return TextField("", text: text, kind: .search, placeholder: environment.localized(.searchLog))
      .onSubmit { focus = .rows }
      .transformEnvironment { $0.density = .compact }
      .focused($focus, equals: .search)
      .keyBindings(keys)
  }

  private var isOpen: Binding<Bool> {
    Binding(get: { opened != nil }, set: { if !$0 { opened = nil } })
  }

  private var bindings: [KeyBinding] {
    let text = { (phrase: Phrase) in environment.localized(phrase) }
    var bindings = [
      KeyBinding(["/"], text(.searchKey)) { focus = .search },
      KeyBinding(["l"], text(.level)) { model.stepLevel(by: 1) },
      KeyBinding(["L"]) { model.stepLevel(by: -1) },
      KeyBinding(["c"], text(.category), action: model.toggleCategory),
      KeyBinding(
        ["f"], text(model.isFollowing ? .pause : .follow), action: model.toggleFollowing),
      KeyBinding(["r"], text(.related), action: model.toggleRelated),
      KeyBinding(["y"], text(.copyRecord), isHint: false) {
        if let record = model.selectedRecord { environment.app.copy(record.description) }
      },
    ]
    if model.query != LogQuery() {
      bindings.append(KeyBinding([.escape], text(.showAll)) { model.query = LogQuery() })
    }
    return bindings
  }
}

/// Shows the active filters of a ``LogViewer``, and whether it follows new records. A click on an
/// item changes it.
private struct LogFilterBar: View {
  let model: LogViewerModel
  let count: Int
  let total: Int
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    let query = model.query
    HStack(spacing: .md) {
      if query.level != .trace {
        filter("\(query.level.rawValue)+") { model.stepLevel(by: 1) }
      }
      if let category = query.category { filter(category, model.toggleCategory) }
      if let id = query.correlationID { filter("#\(id)", model.toggleRelated) }
      Text(count == total ? "\(total)" : "\(count)/\(total)").foreground(.muted).lineLimit(1)
      Badge(
        environment.localized(model.isFollowing ? .following : .paused),
        tone: model.isFollowing ? .success : nil, style: .subtle,
        icon: model.isFollowing ? .arrowDown : .remove
      )
      .onClick(model.toggleFollowing)
    }
    .padding(.trailing, .sm)
  }

  private func filter(_ name: String, _ action: @escaping @MainActor () -> Void) -> some View {
    Text(name).bold().foreground(.tone(.primary)).lineLimit(1).frame(maxWidth: 16).onClick(action)
  }
}

/// The full details of one log record.
private struct LogDetails: View {
  let record: LogRecord

  var body: some View {
    let record = record.revealingPrivateValues
    let fields =
      record.metadata + (record.correlationID.map { [LogRecord.Field("correlation", $0)] } ?? [])
    VStack(spacing: .md) {
      HStack {
        record.level.icon.foreground(record.level.ink)
        Text(record.level.rawValue).foreground(record.level.ink)
          + Text("  \(record.category)  \(record.time.localDate) \(record.time.localTimeOfDay)")
          .foreground(
            .muted)
      }
      Text(record.message)
      if !fields.isEmpty {
        Grid(columns: [nil, .fill], rowSpacing: Space.none) {
          ForEach(fields.indices, id: \.self) { index in
            Text(fields[index].key).foreground(.muted).frame(maxWidth: 24)
            Text(fields[index].value)
          }
        }
      }
    }
  }
}
