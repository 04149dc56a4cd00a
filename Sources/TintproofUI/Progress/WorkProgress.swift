import Synchronization
import TintproofViews

/// Reports the progress of your work to its spinner, bar or step. A ``Prompter`` passes one to your
/// closure.
///
/// Use it from any thread, as often as you like. The display reads it at most 20 times a second.
///
/// ```swift
/// try await Prompter().progress("Uploading", total: 2) { progress in
///   for file in ["app.js", "app.css"] {
///     progress.detail = file
///     progress.advance()
///   }
/// }
/// ```
public final class WorkProgress: Sendable {
  /// What is shown while the work runs.
  struct Report: Equatable {
    var completed: Double = 0
    var total: Double?
    var detail: String = ""

    /// From 0 to 1, or `nil` if the length of the work is unknown.
    var fraction: Double? { total.map { completed / $0 > 0 ? min(completed / $0, 1) : 0 } }
  }

  private let state: Mutex<(report: Report, summary: String)>
  private let inbox: ProgressInbox

  init(total: Double?, inbox: ProgressInbox) {
    state = Mutex((Report(total: total), ""))
    self.inbox = inbox
  }

  var report: Report { state.withLock { $0.report } }

  /// How much of ``total`` is done. To add to it from several threads, use ``advance(by:)``.
  public var completed: Double {
    get { report.completed }
    set { update { $0.completed = newValue } }
  }

  /// How much there is to do, or `nil` while that is unknown. With a total, a bar is shown.
  public var total: Double? {
    get { report.total }
    set { update { $0.total = newValue } }
  }

  /// What is happening now, such as the name of a file. It is shown only while the work runs.
  public var detail: String {
    get { report.detail }
    set { update { $0.detail = newValue } }
  }

  /// What follows the title in the line that is left when the work succeeds.
  public var summary: String {
    get { state.withLock { $0.summary } }
    set { state.withLock { $0.summary = newValue } }
  }

  /// Adds to ``completed``.
  public func advance(by amount: Double = 1) {
    update { $0.completed += amount }
  }

  /// Prints a line of text above the live region.
  public func print(_ line: String) {
    inbox.post(.text(line))
  }

  /// Prints a view above the live region.
  public func print(@ViewBuilder _ content: @escaping @MainActor () -> some View) {
    inbox.post(.view { AnyView(content()) })
  }

  private func update(_ change: (inout Report) -> Void) {
    state.withLock { change(&$0.report) }
    inbox.post(nil)
  }
}
