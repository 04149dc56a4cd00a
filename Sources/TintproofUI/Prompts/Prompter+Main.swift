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
  /// Esc or Ctrl-C exits with status 130. Any other error is printed in the words of
  /// `describeError`, and exits with status 2.
  public static func main(
    store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions(),
    describeError: @escaping @Sendable (any Error) -> String = { "\($0)" },
    _ program: @MainActor (Prompter) async throws -> Void
  ) async {
    let prompter = Prompter(store: store, options: options, describeError: describeError)
    do {
      try await program(prompter)
      for notice in store.notices { report("warning: \(notice)") }
    } catch PromptError.cancelled {
      exit(128 + SIGINT)
    } catch {
      report("error: \(prompter.describeError(error))")
      exit(2)
    }
  }

  private static func report(_ message: String) {
    // What `print` wrote comes first, and may still be in the C library's buffer.
    fflush(nil)
    try? Stream.standardError.writeAll(message + "\n")
  }
}
