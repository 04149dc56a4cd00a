enum CompletionsCommand {
  private static let next: Option = Option(
    name: "--next", summary: "Complete the last of the words after --, as the scripts ask.")

  static let command: Command = Command(
    name: "completions", summary: "Print the script that makes Tab work in a shell.",
    details: """
      The script asks the program what may come next, so it knows your own themes and needs no \
      renewing after an upgrade.
      """,
    operands: [Operand(name: "SHELL", summary: "bash, zsh or fish.", count: .oneOrMore)],
    options: [next, .output, .force],
    examples: [
      Command.Example(
        "completions fish -o ~/.config/fish/completions/tintproof.fish", "Set up fish.")
    ], action: run)

  @MainActor
  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let words = arguments.operands
    if arguments.contains(next) {
      let line = PartialLine(words.dropLast(), typing: words.last ?? "", console: console)
      try console.deliver(line.offer.text, as: arguments)
      return .success
    }
    let name = words.joined(separator: " ")
    guard let script = CompletionScript(rawValue: name.lowercased()) else {
      throw Failure.unknown("shell", name, among: CompletionScript.allCases.map(\.rawValue))
    }
    try console.deliver(script.text, as: arguments)
    return .success
  }
}
