import TintproofSystem

extension Arguments {
  /// The file to write, or nil for standard output.
  var outputPath: String? { self[.output] == "-" ? nil : self[.output] }

  /// For a command whose result holds less than its input, which even `--force` must not replace.
  func checkOutputIsNoOperand() throws(Failure) {
    guard let output = outputPath.flatMap(Path.canonical),
      operands.contains(where: { Path.canonical($0) == output })
    else { return }
    throw Failure("--output names the file that is being read", help: "choose another")
  }

  static func checkStandardInput(isNamedOnceIn names: [String?]) throws(Failure) {
    guard names.count(where: { $0 == "-" }) > 1 else { return }
    throw Failure("standard input can be read only once", help: "write - once")
  }
}
