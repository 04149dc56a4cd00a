import Tintproof
import TintproofComponents
import TintproofViews

/// The live region of a board: the steps that are running, above those that are waiting.
struct LiveProgress: View {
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
      let text = Text(detail.oneLine).foreground(.muted).lineLimit(1)
      if let fraction = step.report.fraction, !board.isInterrupted {
        BarWithDetail(
          bar: ProgressBar(value: fraction).accessibilityLabel(step.title), detail: text)
      } else {
        text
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

/// A bar, and a detail in whatever room is left. The bar keeps its length as the detail changes.
private struct BarWithDetail<Bar: View, Detail: View>: CanvasView {
  /// The columns of a bar and its percentage.
  private static var barWidth: Int { 29 }
  private static var gap: Int { 3 }
  /// A detail that is cut shorter than this says nothing.
  private static var leastDetailWidth: Int { 8 }

  let bar: Bar
  let detail: Detail

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: min(Self.barWidth, limit.width), height: 1)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let width = min(Self.barWidth, canvas.size.width)
    context.subview(bar, id: "bar").draw(on: canvas[Rect(x: 0, y: 0, width: width, height: 1)])
    let rest = canvas.inset(by: Insets(leading: width + Self.gap))
    guard rest.size.width >= Self.leastDetailWidth else { return }
    context.subview(detail, id: "detail").draw(on: rest, alignment: .topLeading)
  }
}
