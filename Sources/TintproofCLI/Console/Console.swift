import Tintproof
import TintproofSystem

/// A command's environment and standard streams. Tests supply their own.
package struct Console: Sendable {
  let environment: ProcessEnvironment
  /// What `-` stands for.
  let input: ThemeSource
  /// For results.
  let output: OutputChannel
  /// For errors, warnings and notes.
  let errors: OutputChannel

  package init(
    environment: ProcessEnvironment, input: ThemeSource, output: OutputChannel,
    errors: OutputChannel
  ) {
    self.environment = environment
    self.input = input
    self.output = output.respectingColorSettings(environment)
    self.errors = errors.respectingColorSettings(environment)
  }

  static var standard: Console {
    Console(
      environment: .current,
      input: .standardInput,
      output: OutputChannel(.standardOutput), errors: OutputChannel(.standardError))
  }

  /// Prints to standard error. A failed write is ignored, because there is nowhere to report it.
  func report(_ lines: [StyledLine]) {
    try? errors.print(lines)
  }

  func report(errorsOf result: LoadResult) {
    report(lines(forErrorsOf: result))
  }

  func lines(forErrorsOf result: LoadResult) -> [StyledLine] {
    let printer = FindingPrinter(theme: result.theme, channel: errors)
    return Array(result.report.errors.map(printer.lines).joined(separator: [""]))
  }

  func report(_ failure: CommandError) {
    report(["\("error:", .strong) \(failure.message)"])
    if let help = failure.help { report(["  \("help:", .strong) \(help)"]) }
  }

  func warn(_ message: String) {
    report(["\("warning:", .strong) \(message)"])
  }

  func note(_ message: String) {
    report(["\("note:", .strong) \(message)"])
  }

  /// Writes a command's result to the file that `--output` names, or else to standard output.
  func writeResult(_ text: String, as arguments: Arguments) throws(CommandError) {
    try writeResult(Array(text.utf8), as: arguments)
  }

  func writeResult(_ pieces: [[UInt8]], as arguments: Arguments) throws(CommandError) {
    guard arguments.outputPath != nil else { return try output.write(pieces) }
    try writeResult(pieces.flatMap { $0 }, as: arguments)
  }

  func writeResult(_ bytes: [UInt8], as arguments: Arguments, privately: Bool = false)
    throws(CommandError)
  {
    guard let path = arguments.outputPath else { return try output.write(bytes) }
    try save(
      bytes, to: path, replacing: arguments.contains(SharedOptions.force), privately: privately)
  }

  func save(_ bytes: [UInt8], to path: String, replacing: Bool, privately: Bool = false)
    throws(CommandError)
  {
    do {
      try File.write(bytes, to: path, replacing: replacing, privately: privately)
    } catch {
      if error.isAlreadyThere {
        throw CommandError("\(path) already exists", help: "add --force to overwrite it")
      }
      throw CommandError("cannot write \(error)")
    }
  }
}

extension ProcessEnvironment {
  /// Replaces the home folder with `~`, so that a bug report does not show the user's name.
  func hidingHome(in text: String) -> String {
    guard let home = self["HOME"].map({ Path.join($0, "") }), home.hasPrefix("/"), home != "/"
    else { return text }
    return text.replacing(home, with: "~/")
  }
}
