import Tintproof
import TintproofLibc
import TintproofRender
import TintproofSystem
import TintproofViews

/// Writes progress as plain lines, for a log or a screen reader.
///
/// They go to standard error, so that a script which captures the program's output gets none.
@MainActor
struct PlainProgress {
  private let terminal: any InlineTerminal = StandardTerminal.current
  private let store: ThemeStore
  private var options: ViewOptions

  init(store: ThemeStore, options: ViewOptions) {
    self.store = store
    self.options = terminal.prepare(store, options: options)
    self.options.depth = .mono
  }

  func write(_ output: ProgressOutput) {
    switch output {
    case .text(let text): write(text)
    case .view(let view): write(view(), width: terminal.width)
    case .started(let title): write("\(title.oneLine)...")
    case .reached(let title, let percent): write("\(title.oneLine): \(percent)%")
    case .ended(let summary):
      let word = summary.word.text(locale: options.locale ?? "en")
      let message = summary.message.isEmpty ? "" : " (\(summary.message.oneLine))"
      write("\(summary.title.oneLine): \(word)\(message)")
    }
  }

  /// Drawing the text makes its control characters visible. A log wraps its own lines.
  private func write(_ text: String) {
    write(Text(text), width: Frame.sizeLimit.width)
  }

  private func write(_ view: some View, width: Int) {
    // A log often has both streams, and what `print` wrote may still be in the C library's buffer.
    fflush(nil)
    for page in view.pages(width: width, store: store, options: options) {
      // Work is not failed because its progress cannot be shown.
      try? terminal is StandardTerminal
        ? Stream.standardError.writeAll(page.text) : terminal.write(page.text)
    }
  }
}
