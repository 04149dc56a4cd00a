/// A command line that is still being typed, read by the rules that will read the whole one.
@MainActor
struct PartialLine {
  let console: Console
  let words: [Word]
  /// Those that follow the command's name.
  let operands: [String]
  private let command: Command
  private let current: String

  init(_ before: some Sequence<String>, typing current: String, console: Console) {
    let path = Invocation(Array(before), root: .studio).path
    // Read with the others, `current` shows whether it follows `--` or is an option's value.
    words = Word.words(in: before + [current], options: Command.studio.optionsInTree + [.log])
    let depth = path.name.count { $0 == " " }
    operands = words.dropLast().compactMap(\.operand).dropFirst(depth).map(\.self)
    command = path.command
    self.current = current
    self.console = console
  }

  var offer: Offer {
    // A bare `--` leaves no word behind, but here it is the start of an option.
    guard current != "--", current != "-" else { return optionNames }
    return switch words.last {
    case .option(let name, let value?): values(ofOption: name).starting(with: value)
    case .option: optionNames
    case .operand: commandsOrOperand.starting(with: current)
    case .literal, nil: operand.starting(with: current)
    }
  }

  private var optionNames: Offer {
    Offer(options: command.acceptedOptions).starting(with: current)
  }

  private func values(ofOption name: String) -> Offer {
    let option = (command.acceptedOptions + command.optionsInTree).first { $0.isSpelled(name) }
    return switch option?.value {
    case .choice(let choices): Offer(words: choices)
    case .text(let placeholder): values(ofOption: name, placeholder: placeholder)
    case nil: Offer()
    }
  }

  private var commandsOrOperand: Offer {
    guard operands.isEmpty, !command.subcommands.isEmpty else { return operand }
    let commands = Offer(commands: command.subcommands)
    // With nothing typed, themes and files would bury the commands.
    let others = current.isEmpty ? Offer() : operand
    return Offer(candidates: commands.candidates + others.candidates, paths: others.paths)
  }

  private var operand: Offer {
    let repeated = command.operands.last.flatMap { $0.repeats ? $0 : nil }
    let operand = command.operands.dropFirst(operands.count).first ?? repeated
    return operand.map { values(ofOperand: $0.name) } ?? Offer()
  }
}

extension Word {
  fileprivate var operand: String? {
    switch self {
    case .operand(let text), .literal(let text): text
    case .option: nil
    }
  }
}
