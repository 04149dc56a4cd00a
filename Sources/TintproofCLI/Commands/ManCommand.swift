import TintproofFoundation

enum ManCommand {
  static let command: CommandDefinition = CommandDefinition(
    name: "man", summary: "Print the man page.",
    options: [SharedOptions.output, SharedOptions.force],
    examples: [UsageExample("man -o tintproof.1", "Then read it with \"man ./tintproof.1\".")]
  ) { arguments, console in
    // Packagers set this variable to make builds reproducible.
    let epoch = console.environment["SOURCE_DATE_EPOCH"].flatMap { UInt32($0) }
    let date = epoch.map { Date(timeIntervalSince1970: Double($0)) } ?? Date()
    let page = ManPage(root: Program.root, date: date.formatted(.iso8601.year().month().day()))
    try console.writeResult(page.text, as: arguments)
    return .success
  }
}
