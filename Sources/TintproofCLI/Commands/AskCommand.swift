import Tintproof
import TintproofSystem
import TintproofUI

enum AskCommand {
  private static let question: Operand = Operand(name: "QUESTION", summary: "What to ask.")
  private static let multiple: Flag = Flag(
    name: "--multiple", summary: "Choose any number. Space ticks one.")
  private static let title: Option<String, Never> = Option(
    name: "--title", placeholder: "TEXT", summary: "What to ask."
  ).acceptingEmptyText
  private static let secure: Flag = Flag(name: "--secure", summary: "Hide what is typed.")
  private static let defaultText: Option<String, Never> = Option(
    name: "--default", placeholder: "TEXT", summary: "The answer if nothing is typed."
  ).acceptingEmptyText
  private static let look: [any CommandOption] = SharedOptions.themeChoice + SharedOptions.drawing

  private static let details: String = """
    The question is drawn on the terminal, and only the answer goes to standard output. The exit \
    status is 130 after Esc or Ctrl-C, and 2 if there is no terminal.
    """

  static let command: CommandDefinition = CommandDefinition(
    name: "ask", summary: "Ask a question from a shell script, in your theme.", details: details,
    examples: [confirm, choose, input].flatMap { $0.examples.prefix(1) },
    groups: [CommandGroup("Commands", [confirm, choose, input])])

  private static let confirm: CommandDefinition = CommandDefinition(
    name: "confirm", summary: "Ask for yes or no. The exit status is 0 for yes, and 1 for no.",
    details: details, operands: [question], options: look,
    examples: [UsageExample("ask confirm 'Deploy now?'", "Follow it with && and a command.")]
  ) { arguments, console in
    let question = arguments.operands[0]
    return try await Interviewer(question, arguments, console: console).run {
      try await $0.confirm(question) ? [] : nil
    }
  }

  private static let choose: CommandDefinition = CommandDefinition(
    name: "choose", summary: "Ask for a choice from a list, and print it. Typing filters the list.",
    details: details,
    operands: [
      Operand(
        name: "CHOICE", summary: "What to choose from. With none, the lines of standard input.",
        count: .any)
    ],
    options: [multiple, title] + look,
    examples: [
      UsageExample("ask choose --title Region Frankfurt Oregon", "Prints one of the two."),
      UsageExample("ask choose --multiple <branches.txt", "Prints the ticked lines."),
    ]
  ) { arguments, console in
    if arguments.operands.isEmpty {
      try Arguments.checkStandardInput(isNamedOnceIn: [
        "-", arguments.value(of: SharedOptions.theme),
      ])
    }
    let question = arguments.value(of: title) ?? "Choose"
    let interviewer = try Interviewer(question, arguments, console: console)
    let choices = try Choice.all(in: arguments.operands, orOn: console)
    return try await interviewer.run { prompter in
      let chosen =
        arguments.contains(multiple)
        ? try await prompter.chooseSeveral(question, options: choices, title: \.title)
        : [try await prompter.choose(question, options: choices, title: \.title)]
      return chosen.map(\.bytes)
    }
  }

  private static let input: CommandDefinition = CommandDefinition(
    name: "input", summary: "Ask for a line of text, and print it.", details: details,
    operands: [question], options: [secure, defaultText] + look,
    examples: [
      UsageExample("ask input Branch --default main", "Enter alone prints main."),
      UsageExample("ask input 'API token' --secure", "The token shows as dots."),
    ]
  ) { arguments, console in
    let question = arguments.operands[0]
    let fallback = arguments.value(of: defaultText)
    return try await Interviewer(question, arguments, console: console).run { prompter in
      guard arguments.contains(secure) else {
        return [try await prompter.text(question, default: fallback).originalBytes]
      }
      let secret = try await prompter.password(question)
      return [(secret.isEmpty ? fallback ?? "" : secret).originalBytes]
    }
  }
}
