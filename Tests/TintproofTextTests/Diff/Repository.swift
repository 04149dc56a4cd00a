import TestSupport
import Testing
import TintproofSystem

/// A scratch git repository.
struct Repository {
  let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try run("git init -q -b main; git config user.name A; git config user.email a@example.com")
  }

  /// Runs a shell script in the repository, and returns what it prints.
  @discardableResult
  func run(_ script: String) throws -> String {
    let outcome = try Subprocess(
      ["sh", "-ec", "cd; " + script], environment: ProcessEnvironment(folder.environment()),
      outputLimit: 1 << 22, timeLimit: .seconds(60)
    ).runAndWait()
    try #require(outcome.succeeded, "\(String(decoding: outcome.errors, as: UTF8.self))")
    return String(decoding: outcome.output, as: UTF8.self)
  }
}
