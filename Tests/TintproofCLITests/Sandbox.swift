import Foundation
import Synchronization
import TestSupport
import Tintproof
import TintproofCLI
import TintproofSystem

/// Runs the program in this process, with a folder of its own for files and for its home.
struct Sandbox {
  struct Outcome {
    let status: Int32
    let output: String
    let errors: String

    var lines: [String] { output.split(separator: "\n").map(String.init) }

    /// The value at a path such as `files.0.valid`, as Foundation reads the output.
    func json(_ path: String) throws -> String? {
      let root = try JSONSerialization.jsonObject(with: Data(output.utf8))
      let value = path.split(separator: ".").reduce(root as Any?) { value, key in
        Int(key).map { (value as? [Any])?.dropFirst($0).first }
          ?? (value as? [String: Any])?[String(key)]
      }
      if let number = value as? NSNumber, number.objCType.pointee == UInt8(ascii: "c") {
        return number.boolValue ? "true" : "false"
      }
      return value.map { "\($0)" }
    }
  }

  private final class Recording: Sendable {
    let text = Mutex("")
  }

  static let readable = """
    { "light": { "primary": "#D9480F" }, "dark": { "primary": "#FFA94D" } }
    """
  static let unreadable = """
    {
      "dark": { "primary": "#FFA94D" }, "light": {
      "primary": "#D9480F",
      "onPrimary": "#FFFFFF"
    } }
    """

  let folder: TemporaryFolder
  var environment: [String: String] = [:]
  var input = ""
  /// The depth of the terminal that the output goes to, or nil for a pipe.
  var terminal: ColorDepth?
  var outputError: Int32?

  init(_ files: [String: String] = [:]) throws {
    folder = try TemporaryFolder()
    for (name, text) in files { try folder.write(name, text) }
  }

  /// Splits `line` at spaces. In it and in the outcome, `@` stands for the folder.
  @MainActor
  func run(_ line: String) async -> Outcome {
    await run(line.split(separator: " ").map(String.init))
  }

  @MainActor
  func run(_ words: [String]) async -> Outcome {
    let output = Recording()
    let errors = Recording()
    let variables = environment.merging(["XDG_CONFIG_HOME": "@/config"]) { own, _ in own }
    let console = Console(
      environment: ProcessEnvironment(variables.mapValues(expanded)),
      input: .bytes(Array(input.utf8), name: "stdin", folder: nil),
      output: channel(to: output, failingWith: outputError), errors: channel(to: errors))
    let status = await Program.run(words.map(expanded), console: console)
    let texts = [output, errors].map { recording in
      recording.text.withLock { $0 }.replacingOccurrences(of: folder.path, with: "@")
    }
    return Outcome(status: status.rawValue, output: texts[0], errors: texts[1])
  }

  private func expanded(_ text: String) -> String {
    text.replacingOccurrences(of: "@", with: folder.path)
  }

  private func channel(to recording: Recording, failingWith code: Int32? = nil) -> OutputChannel {
    OutputChannel(
      isTerminal: terminal != nil, depth: { [terminal] in terminal ?? .mono },
      send: { bytes throws(FileError) in
        if let code { throw FileError(path: "standard output", cause: .system(code)) }
        recording.text.withLock { $0 += String(decoding: bytes, as: UTF8.self) }
      })
  }
}
