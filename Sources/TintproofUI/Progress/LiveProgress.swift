import Tintproof
import TintproofComponents
import TintproofViews

/// The live region of a board: the steps that are running, above those that are waiting.
struct LiveProgress: View {
  /// The columns of a bar and its percentage.
  private static let barWidth: Int = 29

  let board: ProgressBoard

  @Environment(\.app) private var app: AppActions
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    VStack {
      ForEach(board.running) { row(for: $0) }
      ForEach(board.waiting) { step in
        StepRow(title: Text(step.title.oneLine).foreground(.muted), width: board.titleWidth) {
          Icon.waiting.foreground(.muted)
        } detail: {
          EmptyView()
        }
      }
    }
    .task {
      // The terminal may have failed before this task started.
      guard !Task.isCancelled else { return }
      await board.sendOutput(to: print)
      app.quit()
    }
  }

  private func row(for step: ProgressBoard.Step) -> some View {
    let detail = board.isInterrupted ? environment.localized(.workStopping) : step.report.detail
    return StepRow(title: Text(step.title.oneLine).bold(), width: board.titleWidth) {
      Spinner().accessibilityLabel(step.title)
    } detail: {
      HStack(spacing: 3) {
        if let fraction = step.report.fraction {
          ProgressBar(value: fraction).accessibilityLabel(step.title)
            .frame(maxWidth: Self.barWidth)
        }
        if !detail.isEmpty { Text(detail.oneLine).foreground(.muted).lineLimit(1) }
      }
    }
  }

  private func print(_ output: ProgressOutput) {
    switch output {
    case .text(let text): app.print(Text(text))
    case .view(let view): app.print(view())
    case .ended(let summary): app.print(StepSummaryLine(summary: summary))
    case .started, .reached: break
    }
  }
}
