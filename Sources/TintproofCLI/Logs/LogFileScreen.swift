import TintproofLog
import TintproofUI

/// What `logs --view` shows: the end of a log, and what is added to it.
struct LogFileScreen: View {
  /// The most records that are kept.
  static let capacity: Int = 50_000

  private let source: LogSource
  private let name: String
  private let memory: MemoryDestination = MemoryDestination(capacity: Self.capacity)
  @State private var failure: LogError?
  @Environment(\.app) private var app: AppActions

  init(source: LogSource, name: String) throws(LogError) {
    self.source = source
    self.name = name
    try readNewRecords()
  }

  var body: some View {
    VStack {
      (Text("Log  ").bold() + Text(name).foreground(.muted)).lineLimit(1)
        .padding(.horizontal, .sm).frame(width: .fill).background(.surface)
      if let failure { Banner("New records cannot be read", message: failure.reason, tone: .error) }
      LogViewer(memory.records)
      KeyHints().pinning("q").padding(.horizontal, .sm).background(.surface)
    }
    .keyHelp()
    .reservingFooter()
    .onKey("q", label: "quit") { app.quit() }
    .task {
      while source.isFile, (try? await Task.sleep(for: .milliseconds(250))) != nil {
        do throws(LogError) {
          try readNewRecords()
          if failure != nil { failure = nil }
        } catch {
          failure = error
        }
      }
    }
  }

  func show(console: Console) async throws {
    try await run(store: ThemeStore(appName: "studio", environment: console.environment.variables))
  }

  private func readNewRecords() throws(LogError) {
    var records: [LogRecord] = []
    while records.count < Self.capacity, let record = try source.next() { records.append(record) }
    if !records.isEmpty { memory.write(records) }
  }
}
