import TintproofSystem

/// A program that does the cryptography or keeps the secrets, so that this library need not.
struct Tool: Sendable {
  let name: String
  /// What to install, in the words of a message.
  let package: String
  let environment: ProcessEnvironment

  init(_ name: String, package: String, environment: [String: String]?) {
    (self.name, self.package) = (name, package)
    let variables = environment ?? ProcessEnvironment.current.variables
    self.environment = ProcessEnvironment(
      variables.filter { !$0.key.hasPrefix(Remote.tokenVariablePrefix) })
  }

  func process(_ arguments: [String], input: some Sequence<UInt8> = [], timeLimit: Duration)
    -> Subprocess
  {
    Subprocess(
      [name] + arguments, environment: environment, input: Array(input), timeLimit: timeLimit)
  }

  func error(for failure: Subprocess.Failure) -> any Error {
    switch failure {
    case .cancelled: CancellationError()
    case .notStarted(let error) where error.isMissing:
      RemoteError(.tool, "\(name) is not installed", help: "install \(package)")
    case .notStarted(let error): RemoteError(.tool, "cannot start \(name): \(error.reason)")
    case .timedOut: RemoteError(.tool, "\(name) did not finish in time")
    case .tooMuchOutput: RemoteError(.tool, "\(name) printed more than was expected")
    }
  }

  func run(_ process: Subprocess) async throws -> Subprocess.Outcome {
    do { return try await process.run() } catch { throw self.error(for: error) }
  }

  /// For a caller that cannot suspend. Cancelling its task still ends the program.
  func runAndWait(_ process: Subprocess) throws -> Subprocess.Outcome {
    do { return try process.runAndWait { Task.isCancelled } } catch { throw self.error(for: error) }
  }
}

extension Subprocess.Outcome {
  var errorLines: [String] {
    String(decoding: errors, as: UTF8.self).split(whereSeparator: \.isNewline).map(String.init)
  }
}
