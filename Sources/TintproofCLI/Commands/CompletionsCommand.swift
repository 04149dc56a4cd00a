enum CompletionsCommand {
  private static let next: Flag = Flag(
    name: "--next", summary: "Complete the last of the words after --, as the scripts ask.")
  /// An installed script outlives an upgrade, and the first release's bash script does not quote.
  private static let quoting: Flag = Flag(
    name: "--quoting", summary: "With --next, also offer words that the script must quote.")

  static let command: CommandDefinition = CommandDefinition(
    name: "completions", summary: "Print the script that makes Tab work in a shell.",
    details: """
      The script asks the program what may come next, so it knows your own themes and needs no \
      renewing after an upgrade.
      """,
    operands: [
      Operand(
        name: "SHELL", summary: "bash, zsh or fish.", count: .oneOrMore,
        completion: .words { CompletionScript.allCases.map(\.rawValue) })
    ],
    options: [next, quoting, SharedOptions.output, SharedOptions.force],
    examples: [
      UsageExample(
        "completions fish -o ~/.config/fish/completions/tintproof.fish", "Set up fish.")
    ], action: run)

  @MainActor
  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let words = arguments.operands
    if arguments.contains(next) {
      let completer = Completer(words.dropLast(), typing: words.last ?? "", console: console)
      let all = completer.completions
      let offered = arguments.contains(quoting) ? all : all.needingNoQuotes
      try console.writeResult(offered.text, as: arguments)
      return .success
    }
    let name = words.joined(separator: " ")
    guard let script = CompletionScript(rawValue: name.lowercased()) else {
      throw CommandError.unknown("shell", name, among: CompletionScript.allCases.map(\.rawValue))
    }
    try console.writeResult(script.text, as: arguments)
    return .success
  }
}
