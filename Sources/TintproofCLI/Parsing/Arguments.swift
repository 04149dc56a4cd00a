import TintproofSystem

/// The operands and options of one command. The number of operands, the names of the options and
/// the choices have been checked. Any other value is parsed when the command reads it.
struct Arguments {
  let operands: [String]
  /// How many of the operands came after `--`.
  let literalCount: Int
  /// The text of each use of an option, by the option's name.
  private var texts: [String: [String]] = [:]

  init(operands: [String] = [], literalCount: Int = 0) {
    self.operands = operands
    self.literalCount = literalCount
  }

  mutating func add(_ text: String, for option: any CommandOption) {
    texts[option.name, default: []].append(text)
  }

  func contains(_ option: any CommandOption) -> Bool { texts[option.name] != nil }

  /// The value of an option, or nil if it was not given. If it was repeated, the last value is
  /// used, so that a user can override the options of a shell alias.
  func value<Value, ParseError>(of option: Option<Value, ParseError>) throws(ParseError) -> Value? {
    guard let text = texts[option.name]?.last else { return nil }
    return try option.parse(text)
  }

  /// Every value of an option that may be repeated, in order.
  func values<Value, ParseError>(of option: Option<Value, ParseError>) throws(ParseError) -> [Value]
  {
    var values: [Value] = []
    for text in texts[option.name] ?? [] {
      if let value = try option.parse(text) { values.append(value) }
    }
    return values
  }

  /// The only operand of a command that can list the valid operands instead. Nil means that the
  /// `list` flag was given.
  func operand(named name: String, unless list: Flag, of command: String) throws(CommandError)
    -> String?
  {
    guard operands.isEmpty != contains(list) else { return operands.first }
    guard operands.isEmpty else { throw CommandError("\(list.name) takes no \(name)") }
    throw CommandError(
      "\(name) is missing", help: "\"\(Program.name) \(command) \(list.name)\" names them")
  }

  /// The file to write, or nil for standard output.
  var outputPath: String? { value(of: SharedOptions.output).flatMap { $0 == "-" ? nil : $0 } }

  /// Stops a command from overwriting its input, even with `--force`. Call it if the output holds
  /// less information than the input.
  func checkOutputIsNoOperand() throws(CommandError) { try checkOutput(isNoneOf: operands) }

  func checkOutput(isNoneOf inputs: [String]) throws(CommandError) {
    guard let output = outputPath.flatMap(Path.canonical),
      inputs.contains(where: { Path.canonical($0) == output })
    else { return }
    throw CommandError("--output names the file that is being read", help: "choose another")
  }

  static func checkStandardInput(isNamedOnceIn names: [String?]) throws(CommandError) {
    guard names.count(where: { $0 == "-" }) > 1 else { return }
    throw CommandError("standard input can be read only once", help: "write - once")
  }
}
