import Synchronization
import TintproofViews

/// What progress leaves in the terminal, in the order in which it happened.
enum ProgressOutput: Sendable {
  case text(String)
  case view(@MainActor () -> AnyView)
  case started(title: String)
  /// A bar has passed another quarter.
  case reached(title: String, percent: Int)
  case ended(StepSummary)
}

/// Collects output and changes from any thread, and asks for one delivery however many there are.
final class ProgressInbox: Sendable {
  private struct State {
    var outputs: [ProgressOutput] = []
    var isDeliveryDue: Bool = false
  }

  private let state: Mutex<State> = Mutex(State())
  private let requestDelivery: @Sendable () -> Void

  init(requestDelivery: @escaping @Sendable () -> Void) {
    self.requestDelivery = requestDelivery
  }

  /// Adds `output`, or with `nil` says only that a report has changed.
  func post(_ output: ProgressOutput?) {
    let isFirst = state.withLock { state in
      if let output { state.outputs.append(output) }
      defer { state.isDeliveryDue = true }
      return !state.isDeliveryDue
    }
    if isFirst { requestDelivery() }
  }

  /// Empties the inbox. Lines of text that follow each other are joined, to be drawn as one view.
  func take() -> [ProgressOutput] {
    let outputs = state.withLock { state in
      defer { state = State() }
      return state.outputs
    }
    var joined: [ProgressOutput] = []
    var lines: [String] = []
    func endText() {
      if !lines.isEmpty { joined.append(.text(lines.joined(separator: "\n"))) }
      lines = []
    }
    for output in outputs {
      if case .text(let line) = output {
        lines.append(line)
      } else {
        endText()
        joined.append(output)
      }
    }
    endText()
    return joined
  }
}
