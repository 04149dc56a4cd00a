import Tintproof
import TintproofSystem

/// All that a command knows of the process around it, so that tests can supply their own.
package struct Console: Sendable {
  let environment: ProcessEnvironment
  /// What `-` stands for.
  let input: ThemeSource
  /// For results.
  let output: Channel
  /// For remarks.
  let errors: Channel

  package init(
    environment: ProcessEnvironment, input: ThemeSource, output: Channel, errors: Channel
  ) {
    self.environment = environment
    self.input = input
    self.output = output.obeying(environment)
    self.errors = errors.obeying(environment)
  }

  static var standard: Console {
    Console(
      environment: .current,
      input: .standardInput,
      output: Channel(.standardOutput), errors: Channel(.standardError))
  }

  /// A remark that cannot be written has nowhere else to go, so this never fails.
  func remark(_ lines: [Line]) {
    try? errors.print(lines)
  }

  func remark(errorsOf result: LoadResult) {
    remark(lines(forErrorsOf: result))
  }

  func lines(forErrorsOf result: LoadResult) -> [Line] {
    let printer = FindingPrinter(theme: result.theme, channel: errors)
    return Array(result.report.errors.map(printer.lines).joined(separator: [""]))
  }

  func remark(_ failure: Failure) {
    remark(["\("error:", .strong) \(failure.message)"])
    if let help = failure.help { remark(["  \("help:", .strong) \(help)"]) }
  }

  func warn(_ message: String) {
    remark(["\("warning:", .strong) \(message)"])
  }

  func note(_ message: String) {
    remark(["\("note:", .strong) \(message)"])
  }

  /// Prints a file's contents, or writes them where `--output` says.
  func deliver(_ text: String, as arguments: Arguments) throws(Failure) {
    try deliver(Array(text.utf8), as: arguments)
  }

  func deliver(_ bytes: [UInt8], as arguments: Arguments, privately: Bool = false) throws(Failure) {
    guard let path = arguments.outputPath else { return try output.write(bytes) }
    try save(bytes, to: path, replacing: arguments.contains(.force), privately: privately)
  }

  func save(_ bytes: [UInt8], to path: String, replacing: Bool, privately: Bool = false)
    throws(Failure)
  {
    do {
      try File.write(bytes, to: path, replacing: replacing, privately: privately)
    } catch {
      if error.isAlreadyThere {
        throw Failure("\(path) already exists", help: "add --force to overwrite it")
      }
      throw Failure("cannot write \(error)")
    }
  }
}
