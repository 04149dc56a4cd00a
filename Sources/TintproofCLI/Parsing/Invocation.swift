import Tintproof

/// A command line, with the command that it names. Options may come before or after that name.
struct Invocation {
  private(set) var path: CommandPath
  private var words: [Word]

  init(_ line: [String], root: Command) {
    path = CommandPath(root: root)
    words = Word.words(in: line, options: root.optionsInTree + [.log])
    while let index = words.firstIndex(where: { !$0.isOption }),
      case .operand(let name) = words[index], let next = path.command.subcommand(named: name)
    {
      path.descend(to: next)
      words.remove(at: index)
    }
  }

  /// Whether `option` is there, however wrong the rest of the line is.
  func mentions(_ option: Option) -> Bool {
    words.contains { if case .option(let name, _) = $0 { option.isSpelled(name) } else { false } }
  }

  func arguments() throws(Failure) -> Arguments {
    var arguments = Arguments()
    for word in words {
      switch word {
      case .operand(let text), .literal(let text): arguments.operands.append(text)
      case .option: continue
      }
      if case .literal = word { arguments.literalCount += 1 }
    }
    // A misspelt command comes first, because it makes its options look wrong too.
    try checkCommandName(arguments.operands)
    for case .option(let name, let text) in words {
      let option = try option(named: name)
      arguments.values[option.name, default: []].append(try value(text, of: option))
    }
    try checkCount(of: arguments.operands)
    return arguments
  }

  private var usage: String { "usage: \(path.synopsis)" }

  private func checkCommandName(_ operands: [String]) throws(Failure) {
    let command = path.command
    guard !command.subcommands.isEmpty, let first = operands.first else { return }
    let hasStrayOption = words.contains { word in
      guard case .option(let name, _) = word else { return false }
      return !command.acceptedOptions.contains { $0.isSpelled(name) }
    }
    let names = command.subcommands.map(\.name)
    let isSlip = hasStrayOption && Spelling.nearest(to: first, in: names) != nil
    if isSlip || operands.count > command.operands.count {
      throw .unknown("command", first, among: names)
    }
  }

  private func option(named name: String) throws(Failure) -> Option {
    let options = path.command.acceptedOptions
    if let option = options.first(where: { $0.isSpelled(name) }) { return option }
    let names = options.map(\.name)
    let guess = Spelling.nearest(to: name, in: names) ?? names.first { $0.hasPrefix(name) }
    throw Failure(
      "\(path.name) has no option \(name.quotedForMessage)",
      help: guess.map { "did you mean \($0)?" } ?? "\"\(path.name) --help\" lists its options")
  }

  private func value(_ text: String?, of option: Option) throws(Failure) -> String {
    guard let value = option.value else {
      guard text == nil else { throw Failure("\(option.name) takes no value") }
      return ""
    }
    guard let text, !text.isEmpty else {
      throw Failure("\(option.name) needs a value", help: "write \(option.name) \(value.synopsis)")
    }
    guard case .choice(let choices) = value else { return text }
    guard let choice = Spelling.match(text, in: choices) else {
      throw .unknown("\(option.name) value", text, among: choices)
    }
    return choice
  }

  private func checkCount(of given: [String]) throws(Failure) {
    let operands = path.command.operands
    if let missing = operands.dropFirst(given.count).first, missing.isRequired {
      throw Failure("\(missing.name) is missing", help: usage)
    }
    if operands.last?.repeats != true, let extra = given.dropFirst(operands.count).first {
      guard path.command.hidesStrayOperands else {
        throw Failure("unexpected argument \(extra.quotedForMessage)", help: usage)
      }
      throw Failure("there is an argument too many; a token is never given as one", help: usage)
    }
  }
}
