import Tintproof
import TintproofLibc
import TintproofSystem
import TintproofViews

extension Prompter {
  /// Runs a whole program, and ends the process cleanly if it throws.
  ///
  /// ```swift
  /// await Prompter.main { prompter in
  ///   print("Hello, \(try await prompter.text("Name"))")
  /// }
  /// ```
  ///
  /// Swift treats an error that leaves `main` as a crash, and Esc at any question throws one. Here,
  /// Esc or Ctrl-C exits with status 130. Any other error exits with status 2. It is printed in
  /// the words of `describeError`, unless a step that failed has just shown it.
  public static func main(
    store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions(),
    describeError: @escaping @Sendable (any Error) -> String = { "\($0)" },
    _ program: @MainActor (Prompter) async throws -> Void
  ) async {
    let prompter = Prompter(store: store, options: options, describeError: describeError)
    let shown = ShownErrors()
    do {
      try await ShownErrors.$enclosing.withValue(shown) { try await program(prompter) }
      for notice in store.notices { report("warning: \(notice)") }
    } catch PromptError.cancelled {
      exit(128 + SIGINT)
    } catch {
      let message = prompter.describeError(error)
      // Steps that were drawn on the terminal left nothing in a file that standard error goes to.
      let isRedirected = prompter.mode == .interactive && !Stream.standardError.isTerminal
      if isRedirected || !shown.contains(message) { report("error: \(message)") }
      exit(2)
    }
  }

  private static func report(_ message: String) {
    // What `print` wrote comes first, and may still be in the C library's buffer.
    fflush(nil)
    try? Stream.standardError.writeAll(message + "\n")
  }
}
