import Tintproof
import TintproofRemote

/// The `tintproof` program: arguments in, reports and an exit status out.
package enum Program {
  static let name: String = "tintproof"
  static let version: String = "0.1.0"

  @MainActor
  package static func run(
    _ line: [String], console: Console
  ) async -> ExitStatus {
    do {
      return try await perform(Invocation(line, root: .studio), console: console)
    } catch let unusable as UnusableTheme {
      console.remark(errorsOf: unusable.result)
      if let note = unusable.note { console.note(note) }
      return Verdict(unusable.result).exitStatus
    } catch let error as RemoteError {
      console.remark(Failure(error.message, help: error.help))
      return .wrongCall
    } catch {
      console.remark(error as? Failure ?? Failure("\(error)"))
      return .wrongCall
    }
  }

  @MainActor
  private static func perform(_ invocation: Invocation, console: Console) async throws -> ExitStatus
  {
    if invocation.mentions(.help) {
      try console.output.print(HelpPage(path: invocation.path).lines)
      return .success
    }
    if invocation.mentions(.version) {
      try console.output.print(["\(name) \(version)"])
      return .success
    }
    let arguments = try invocation.arguments()
    guard let action = invocation.path.command.action else {
      console.remark(HelpPage(path: invocation.path).lines)
      return .wrongCall
    }
    return try await RunLog.recording(invocation.path.name, arguments, console: console) {
      try await action(arguments, console)
    }
  }
}
