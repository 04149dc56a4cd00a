import Tintproof
import TintproofComponents
import TintproofViews

/// How a piece of work ended.
struct StepSummary {
  enum Outcome {
    /// With the work's summary, which may be empty.
    case done(String)
    /// With the error's description.
    case failed(String)
    case cancelled
    case skipped
  }

  let title: String
  let titleWidth: Int
  let outcome: Outcome

  var word: Phrase {
    switch outcome {
    case .done: .workDone
    case .failed: .workFailed
    case .cancelled: .workCancelled
    case .skipped: .workSkipped
    }
  }

  /// The summary or the error.
  var message: String {
    switch outcome {
    case .done(let message), .failed(let message): message
    case .cancelled, .skipped: ""
    }
  }
}

/// The line that a piece of work leaves in the scrollback.
struct StepSummaryLine: View {
  let summary: StepSummary

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    let (icon, ink) = mark
    StepRow(title: Text(summary.title.oneLine).foreground(.muted), width: summary.titleWidth) {
      icon.foreground(ink)
    } detail: {
      if case .done(let message) = summary.outcome {
        Text(message.oneLine).lineLimit(1)
      } else {
        let message =
          summary.message.isEmpty ? environment.localized(summary.word) : summary.message
        Text(message.oneLine).foreground(ink).lineLimit(1)
      }
    }
  }

  private var mark: (Icon, Ink) {
    switch summary.outcome {
    case .done: (.success, .tone(.success))
    case .failed: (.error, .tone(.error))
    case .cancelled: (.warning, .tone(.warning))
    case .skipped: (.waiting, .muted)
    }
  }
}
