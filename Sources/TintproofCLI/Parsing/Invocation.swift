import Tintproof

/// A command line, with the command that it names. Options may come before or after that name.
struct Invocation {
  private(set) var path: CommandPath
  private var words: [ArgumentToken]

  init(_ line: [String], root: CommandDefinition) {
    path = CommandPath(root: root)
    words = ArgumentToken.words(in: line, options: root.optionsInTree + [SharedOptions.log])
    while let index = words.firstIndex(where: { !$0.isOption }),
      case .operand(let name) = words[index], let next = path.command.subcommand(named: name)
    {
      path.descend(to: next)
      words.remove(at: index)
    }
  }

  /// Whether `option` was given, even if the rest of the line is invalid.
  func mentions(_ option: any CommandOption) -> Bool {
    words.contains { if case .option(let name, _) = $0 { option.isSpelled(name) } else { false } }
  }

  func arguments() throws(CommandError) -> Arguments {
    var arguments = Arguments(
      operands: words.compactMap(\.operand), literalCount: words.count(where: \.isLiteral))
    // Report a misspelt command first, because its options would be reported as unknown too.
    try checkCommandName(arguments.operands)
    for case .option(let name, let text) in words {
      let option = try option(named: name)
      arguments.add(try value(text, of: option), for: option)
    }
    try checkCount(of: arguments.operands)
    return arguments
  }

  private var usage: String { "usage: \(path.synopsis)" }

  private func checkCommandName(_ operands: [String]) throws(CommandError) {
    let command = path.command
    guard !command.subcommands.isEmpty, let first = operands.first else { return }
    let hasUnknownOption = words.contains { word in
      guard case .option(let name, _) = word else { return false }
      return !command.acceptedOptions.contains { $0.isSpelled(name) }
    }
    let names = command.subcommands.map(\.name)
    let isTypo = hasUnknownOption && Spelling.nearest(to: first, in: names) != nil
    if isTypo || operands.count > command.operands.count {
      throw .unknown("command", first, among: names)
    }
  }

  private func option(named name: String) throws(CommandError) -> any CommandOption {
    let options = path.command.acceptedOptions
    if let option = options.first(where: { $0.isSpelled(name) }) { return option }
    let names = options.map(\.name)
    let guess = Spelling.nearest(to: name, in: names) ?? names.first { $0.hasPrefix(name) }
    throw CommandError(
      "\(path.name) has no option \(name.quotedForMessage)",
      help: guess.map { "did you mean \($0)?" } ?? "\"\(path.name) --help\" lists its options")
  }

  private func value(_ text: String?, of option: any CommandOption) throws(CommandError) -> String {
    guard let value = option.valueSyntax else {
      guard text == nil else { throw CommandError("\(option.name) takes no value") }
      return ""
    }
    guard let text, !text.isEmpty || option.acceptsEmptyText else {
      throw CommandError(
        "\(option.name) needs a value", help: "write \(option.name) \(value.synopsis)")
    }
    guard case .choice(let choices) = value else { return text }
    guard let choice = Spelling.matchChoice(text, in: choices) else {
      throw .unknown("\(option.name) value", text, among: choices)
    }
    return choice
  }

  private func checkCount(of given: [String]) throws(CommandError) {
    let operands = path.command.operands
    if let missing = operands.dropFirst(given.count).first, missing.isRequired {
      throw CommandError("\(missing.name) is missing", help: usage)
    }
    if operands.last?.repeats != true, let extra = given.dropFirst(operands.count).first {
      guard path.command.hidesExtraOperands else {
        throw CommandError("unexpected argument \(extra.quotedForMessage)", help: usage)
      }
      throw CommandError(
        "there is an argument too many; a token is never given as one", help: usage)
    }
  }
}

/// One item of a command line, before it is matched to a command.
enum ArgumentToken {
  case option(String, value: String?)
  case operand(String)
  /// An operand after `--`, which is never a command's name.
  case literal(String)

  /// Splits a command line. `options` tells which names take the next item as their value.
  static func words(in line: [String], options: [any CommandOption]) -> [ArgumentToken] {
    var rest = line[...]
    var words: [ArgumentToken] = []
    while let item = rest.popFirst() {
      if item == "--" { return words + rest.map(ArgumentToken.literal) }
      guard isOption(item) else {
        words.append(.operand(item))
        continue
      }
      if let (first, others) = splitting(joined: item, options: options) {
        words.append(first)
        if let others { rest.insert(others, at: rest.startIndex) }
        continue
      }
      let parts = item.unicodeScalars.split(
        separator: "=", maxSplits: 1, omittingEmptySubsequences: false
      ).map(String.init)
      var value = parts.dropFirst().first
      if value == nil, options.contains(where: { $0.isSpelled(item) && $0.valueSyntax != nil }),
        rest.first?.hasPrefix("--") == false
      {
        value = rest.popFirst()
      }
      words.append(.option(parts[0], value: value))
    }
    return words
  }

  /// Splits `-n1` into an option and its value, and `-fn1` into a flag and the item `-n1`.
  private static func splitting(joined item: String, options: [any CommandOption])
    -> (first: ArgumentToken, others: String?)?
  {
    let name = String(item.unicodeScalars.prefix(2))
    let tail = String(item.unicodeScalars.dropFirst(2))
    // `-output` is a mistyped `--output`, and must not write a file named "utput".
    let longName = "-" + item.prefix { $0 != "=" }
    guard !tail.isEmpty, !tail.hasPrefix("="), !options.contains(where: { $0.name == longName }),
      let option = options.first(where: { $0.shortName == name })
    else { return nil }
    if option.valueSyntax != nil { return (.option(name, value: tail), nil) }
    return tail.hasPrefix("-") ? nil : (.option(name, value: nil), "-" + tail)
  }

  /// A lone dash is an operand: it stands for standard input.
  private static func isOption(_ item: String) -> Bool { item.hasPrefix("-") && item != "-" }

  var isOption: Bool {
    if case .option = self { true } else { false }
  }

  var isLiteral: Bool {
    if case .literal = self { true } else { false }
  }

  var operand: String? {
    switch self {
    case .operand(let text), .literal(let text): text
    case .option: nil
    }
  }
}
