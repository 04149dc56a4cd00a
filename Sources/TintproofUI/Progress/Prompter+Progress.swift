import Tintproof
import TintproofViews

extension Prompter {
  /// Shows a spinner while `work` runs, and leaves a line that says how it ended.
  ///
  /// ```swift
  /// let count = try await Prompter().spinner("Indexing") { progress in
  ///   progress.summary = "412 files"
  ///   return 412
  /// }
  /// ```
  ///
  /// The work runs off the main actor. Ctrl-C cancels it, and so does cancelling the caller's task.
  ///
  /// - Returns: What `work` returns.
  /// - Throws: What `work` throws, or ``PromptError/cancelled`` after Ctrl-C.
  public func spinner<Value: Sendable>(
    _ title: String, work: @escaping @Sendable (WorkProgress) async throws -> Value
  ) async throws -> Value {
    try await steps { try await $0.run(title, work: work) }
  }

  /// Shows a bar that `work` fills from 0 to `total`, and leaves a line that says how it ended.
  ///
  /// ```swift
  /// try await Prompter().progress("Uploading", total: 48) { progress in
  ///   for _ in 0..<48 { progress.advance() }
  /// }
  /// ```
  ///
  /// - Returns: What `work` returns.
  /// - Throws: What `work` throws, or ``PromptError/cancelled`` after Ctrl-C.
  public func progress<Value: Sendable>(
    _ title: String, total: Double = 1,
    work: @escaping @Sendable (WorkProgress) async throws -> Value
  ) async throws -> Value {
    try await steps { try await $0.run(title, total: total, work: work) }
  }

  /// Shows the steps that `work` runs, and leaves a line for each.
  ///
  /// ```swift
  /// try await Prompter().steps(["Build", "Push"]) { steps in
  ///   let image = try await steps.run("Build") { _ in "api:4.2" }
  ///   try await steps.run("Push") { $0.summary = image }
  /// }
  /// ```
  ///
  /// - Parameters:
  ///   - plan: The titles to list as waiting. Those that are never run are left as skipped.
  ///   - work: Runs the steps, in turn or at the same time.
  ///
  /// - Returns: What `work` returns.
  /// - Throws: What `work` throws, or ``PromptError/cancelled`` after Ctrl-C.
  public func steps<Value: Sendable>(
    _ plan: [String] = [], work: @escaping @Sendable (Steps) async throws -> Value
  ) async throws -> Value {
    // There is one live region, so progress inside other work joins the list that is showing.
    if let board = EnclosingWork.board, !board.isClosed {
      return try await board.run(plan: plan, describeError: describeError, work: work)
    }
    let board = ProgressBoard()
    let job = Task {
      defer { board.close() }
      return try await EnclosingWork.$board.withValue(board) {
        try await board.run(plan: plan, describeError: describeError, work: work)
      }
    }
    // A task of its own is not cancelled with the caller's, so it can show how the work ends.
    let display = Task { await show(board) { job.cancel() } }
    let result = await withTaskCancellationHandler {
      await job.result
    } onCancel: {
      job.cancel()
    }
    await display.value
    // Work that ignores cancellation must not make the program go on after Ctrl-C.
    if board.isInterrupted { throw PromptError.cancelled }
    return try result.get()
  }

  /// Returns when the board has closed and all its output is written.
  private func show(_ board: ProgressBoard, cancel: @escaping @MainActor () -> Void) async {
    var isLive = mode == .interactive
    while !board.isFinished {
      if isLive {
        await showLive(board, cancel: cancel)
        // If the region ended because the terminal failed, the work goes on with plain lines.
        isLive = board.needsTerminal
      } else {
        await board.sendOutput(to: PlainProgress(store: store, options: options).write)
      }
      await board.giveTurns()
    }
  }

  private func showLive(_ board: ProgressBoard, cancel: @escaping @MainActor () -> Void) async {
    try? await LiveProgress(board: board).runInline(store: store, options: options) { _ in
      // A second Ctrl-C ends the program, for work that does not stop.
      guard !board.isInterrupted else { return false }
      board.isInterrupted = true
      cancel()
      return true
    }
  }
}
