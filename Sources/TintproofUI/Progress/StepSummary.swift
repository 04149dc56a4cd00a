import Tintproof
import TintproofComponents
import TintproofViews

/// How a piece of work ended.
struct StepSummary {
  enum Outcome {
    /// With the work's summary, which may be empty.
    case done(String)
    /// With the error's description, or empty if a step inside this one has shown it.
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
    if case .failed(let error) = summary.outcome, !error.isEmpty {
      // An error is never cut. One that is too long for the line goes under the title.
      ViewThatFits {
        row(error)
        VStack {
          row("")
          Text(error).foreground(mark.ink).padding(Insets(leading: 2))
        }
      }
    } else if case .done(let message) = summary.outcome {
      row(message, ink: .text)
    } else {
      row(environment.localized(summary.word))
    }
  }

  private func row(_ detail: String, ink: Ink? = nil) -> some View {
    StepRow(title: Text(summary.title.oneLine).foreground(.muted), width: summary.titleWidth) {
      mark.icon.foreground(mark.ink)
    } detail: {
      Text(detail.oneLine).foreground(ink ?? mark.ink).lineLimit(1)
    }
  }

  private var mark: (icon: Icon, ink: Ink) {
    switch summary.outcome {
    case .done: (.success, .tone(.success))
    case .failed: (.error, .tone(.error))
    case .cancelled: (.warning, .tone(.warning))
    case .skipped: (.waiting, .muted)
    }
  }
}
