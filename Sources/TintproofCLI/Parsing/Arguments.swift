/// A command line that fits its command: the operands are as many as it takes, and each choice is
/// one that it offers.
struct Arguments {
  var operands: [String] = []
  /// How many of the operands came after `--`.
  var literalCount: Int = 0
  /// Every value that each option was given, by the option's name.
  var values: [String: [String]] = [:]

  func contains(_ option: Option) -> Bool { values[option.name] != nil }

  /// The last value wins, so that an alias's options can be overridden.
  subscript(option: Option) -> String? { values[option.name]?.last }

  func keyword<Keyword: RawRepresentable<String>>(_ option: Option) -> Keyword? {
    self[option].flatMap(Keyword.init(rawValue:))
  }

  /// The one operand of a command that can list its choices instead. Nil means to list them.
  func operand(named name: String, unless list: Option, of command: String) throws(Failure)
    -> String?
  {
    guard operands.isEmpty != contains(list) else { return operands.first }
    guard operands.isEmpty else { throw Failure("\(list.name) takes no \(name)") }
    throw Failure(
      "\(name) is missing", help: "\"\(Program.name) \(command) \(list.name)\" names them")
  }
}
