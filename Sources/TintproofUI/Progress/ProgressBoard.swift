import Observation
import TintproofViews

/// The steps that are running or waiting, and the output that they leave.
@MainActor
@Observable
final class ProgressBoard {
  struct Step: Identifiable {
    let title: String
    let progress: WorkProgress
    /// The report as it was last read.
    var report: WorkProgress.Report
    var quartersPassed: Int = 0

    var id: ObjectIdentifier { ObjectIdentifier(progress) }
  }

  struct PlannedStep: Identifiable {
    let id: Int
    let title: String
  }

  /// The time between two readings of the work's reports.
  private nonisolated static let interval: Duration = .milliseconds(50)

  private(set) var running: [Step] = []
  private(set) var waiting: [PlannedStep] = []
  /// The columns of the longest title so far, so that what follows the titles lines up.
  private(set) var titleWidth: Int = 0
  private(set) var isClosed: Bool = false
  /// Whether the board has closed and all its output is written.
  @ObservationIgnored private(set) var isFinished: Bool = false
  /// Whether Ctrl-C has been pressed.
  var isInterrupted: Bool = false

  @ObservationIgnored private var plannedCount: Int = 0
  @ObservationIgnored private var write: (@MainActor (ProgressOutput) -> Void)?
  @ObservationIgnored private var displays: [CheckedContinuation<Void, Never>] = []
  /// The questions and hand-offs of the work that wait for the terminal, in order.
  @ObservationIgnored private var queue: [CheckedContinuation<Void, Never>] = []
  @ObservationIgnored private var onTurnEnd: CheckedContinuation<Void, Never>?
  @ObservationIgnored private lazy var inbox: ProgressInbox = ProgressInbox { [weak self] in
    Task { @MainActor [weak self] in
      try? await Task.sleep(for: Self.interval)
      self?.deliver()
    }
  }

  /// Lists `plan` as waiting while `work` runs.
  func run<Value: Sendable>(
    plan: [String], describeError: @escaping @Sendable (any Error) -> String,
    work: @Sendable (Steps) async throws -> Value
  ) async throws -> Value {
    let ids = plannedCount..<plannedCount + plan.count
    plannedCount = ids.upperBound
    waiting += zip(ids, plan).map(PlannedStep.init)
    titleWidth = plan.reduce(titleWidth) { max($0, $1.cellWidth) }
    defer {
      for step in waiting where ids.contains(step.id) { post(step.title, .skipped) }
      waiting.removeAll { ids.contains($0.id) }
      deliver()
    }
    return try await work(Steps(board: self, describeError: describeError))
  }

  func start(_ title: String, total: Double?) -> WorkProgress {
    if let planned = waiting.firstIndex(where: { $0.title == title }) {
      waiting.remove(at: planned)
    }
    let progress = WorkProgress(total: total, inbox: inbox)
    running.append(Step(title: title, progress: progress, report: progress.report))
    titleWidth = max(titleWidth, title.cellWidth)
    inbox.post(.started(title: title))
    deliver()
    return progress
  }

  func end(_ progress: WorkProgress, as outcome: StepSummary.Outcome) {
    guard let index = running.firstIndex(where: { $0.progress === progress }) else { return }
    post(running.remove(at: index).title, outcome)
    deliver()
  }

  func close() {
    deliver()
    isClosed = true
    endDisplays()
  }

  /// Sends the output so far and all that follows to `write`. It returns when the board closes, or
  /// when the work needs the terminal.
  func sendOutput(to write: @escaping @MainActor (ProgressOutput) -> Void) async {
    self.write = write
    deliver()
    if !isClosed, !needsTerminal { await withCheckedContinuation { displays.append($0) } }
    self.write = nil
    isFinished = isClosed
  }

  // MARK: Sharing the terminal

  /// Whether a question or a hand-off waits for its turn.
  var needsTerminal: Bool { !queue.isEmpty }

  /// Returns when the caller has the terminal to itself, which lasts until ``endTurn()``.
  func waitForTurn() async {
    await withCheckedContinuation {
      queue.append($0)
      endDisplays()
    }
  }

  func endTurn() {
    onTurnEnd.take()?.resume()
  }

  /// Gives the terminal to each caller that waits for it, one at a time.
  func giveTurns() async {
    while needsTerminal {
      await withCheckedContinuation {
        onTurnEnd = $0
        queue.removeFirst().resume()
      }
    }
  }

  private func endDisplays() {
    for display in displays { display.resume() }
    displays = []
  }

  // MARK: Output

  private func post(_ title: String, _ outcome: StepSummary.Outcome) {
    inbox.post(.ended(StepSummary(title: title, titleWidth: titleWidth, outcome: outcome)))
  }

  private func deliver() {
    guard let write else { return }
    inbox.take().forEach(write)
    for (index, step) in running.enumerated() {
      let report = step.progress.report
      guard report != step.report else { continue }
      running[index].report = report
      guard let fraction = report.fraction, fraction < 1, Int(fraction * 4) > step.quartersPassed
      else { continue }
      running[index].quartersPassed = Int(fraction * 4)
      write(.reached(title: step.title, percent: Int(fraction * 4) * 25))
    }
  }
}

/// The work that the current task is a part of.
enum EnclosingWork {
  @TaskLocal static var board: ProgressBoard?
}
