import TintproofSystem
import TintproofViews

/// Whatever has the real terminal, and can do without it for a while.
@MainActor
protocol TerminalHolder {
  /// Leaves the terminal alone until ``resume()``, and returns the standard streams for a child.
  func pause(capturingOutput: Bool) throws(HandOffError) -> [Int32]
  func resume()
}

extension EventLoop: TerminalHolder {}

/// Hands over the real terminal.
struct LiveLender: TerminalLender {
  let holder: any TerminalHolder

  func run(_ program: TerminalProgram) async throws(HandOffError) -> Int {
    let streams = try holder.pause(capturingOutput: true)
    defer { holder.resume() }
    return try await Launch(program, environment: .current).run(streams: streams)
  }

  func edit(_ text: String, fileExtension: String) async throws(HandOffError) -> String {
    let file = try EditedFile(holding: text, fileExtension: fileExtension, environment: .current)
    defer { file.discard() }
    let editor: TerminalProgram = .editor(file: file.path)
    let status = try await run(editor)
    guard status == 0 else {
      let name = Launch(editor, environment: .current).name
      throw HandOffError("the editor \(name) ended with status \(status), so its text was not used")
    }
    return try file.read()
  }

  func lend<Value>(during work: @MainActor () async throws -> Value) async throws -> Value {
    _ = try holder.pause(capturingOutput: false)
    defer { holder.resume() }
    return try await work()
  }
}
