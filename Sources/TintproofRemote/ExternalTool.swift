import TintproofSystem

/// An external program, such as `curl`. The library leaves all cryptography and secret storage to
/// these.
struct ExternalTool: Sendable {
  let name: String
  /// The package to install, as an error message names it.
  let package: String
  let environment: ProcessEnvironment

  init(_ name: String, package: String, environment: [String: String]?) {
    self.name = name
    self.package = package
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

  /// Runs the program synchronously. Cancelling the current task still terminates it.
  func runAndWait(_ process: Subprocess) throws -> Subprocess.Outcome {
    do { return try process.runAndWait { Task.isCancelled } } catch { throw self.error(for: error) }
  }
}

extension Subprocess.Outcome {
  var errorLines: [String] {
    String(decoding: errors, as: UTF8.self).split(whereSeparator: \.isNewline).map(String.init)
  }
}
