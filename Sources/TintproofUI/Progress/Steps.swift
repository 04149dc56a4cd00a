/// Runs the steps of a job, and shows a line for each. ``Prompter/steps(_:work:)`` passes one to
/// your closure; call ``run(_:total:work:)`` on it for each step.
public struct Steps: Sendable {
  let board: ProgressBoard
  let describeError: @Sendable (any Error) -> String

  /// Runs one step. It shows a bar if it has a `total`, and leaves a line that says how it ended.
  ///
  /// - Returns: What `work` returns.
  /// - Throws: What `work` throws, or `CancellationError` if the task is already cancelled.
  public func run<Value: Sendable>(
    _ title: String, total: Double? = nil, work: @Sendable (WorkProgress) async throws -> Value
  ) async throws -> Value {
    let progress = await board.start(title, total: total)
    let shownInside = ShownErrors()
    do {
      try Task.checkCancellation()
      let value = try await ShownErrors.$enclosing.withValue(shownInside) {
        try await work(progress)
      }
      if !Task.isCancelled { ShownErrors.enclosing?.removeAll() }
      // Work that returns after it was cancelled may have stopped early.
      await board.end(progress, as: Task.isCancelled ? .cancelled : .done(progress.summary))
      return value
    } catch {
      let isCancelled =
        Task.isCancelled || error is CancellationError || error as? PromptError == .cancelled
      await board.end(progress, as: isCancelled ? .cancelled : failure(error, after: shownInside))
      throw error
    }
  }

  private func failure(_ error: any Error, after shownInside: ShownErrors) -> StepSummary.Outcome {
    let message = describeError(error)
    ShownErrors.enclosing?.insert(message)
    return .failed(shownInside.contains(message) ? "" : message)
  }
}
