import Tintproof
import TintproofLog
import TintproofViews

extension View {
  /// Opens a console over the screen when `key` is pressed. Put it on an app's outermost view.
  ///
  /// The console shows the log's latest records with their private values. The console of the
  /// shared log also shows what the program prints, which would otherwise be seen only after it
  /// ends.
  ///
  /// ```swift
  /// Text("Production").logConsole()
  /// ```
  public func logConsole(key: Key = .function(12), log: Log = .shared) -> some View {
    LogConsole(base: self, key: key, memory: log.console)
  }
}

private struct LogConsole<Base: View>: View {
  let base: Base
  let key: Key
  let memory: MemoryDestination
  @State private var isOpen: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    Presentation(base: base, isPresented: $isOpen, style: .drawer) {
      Panel(
        title: environment.localized(.console),
        content: ConsoleContent(memory: memory).onKey(key) { isOpen = false })
    }
    .onKey(key, label: environment.localized(.consoleKey), isHint: false) { isOpen = true }
  }
}

/// Only this view reads the records, so new records cause no redraw while the console is closed.
private struct ConsoleContent: View {
  let memory: MemoryDestination

  var body: some View {
    VStack {
      LogViewer(memory.records)
      KeyHints().padding(.horizontal, .sm)
    }
    // Printed output is collected before each frame, but printing does not cause a frame. The timer
    // does.
    .onTimer(every: .milliseconds(250)) {}
  }
}
