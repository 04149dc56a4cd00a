/// A command's declaration, from which parsing, the help, the man page and completion are derived.
package struct CommandDefinition: Sendable {
  typealias Action = @MainActor @Sendable (Arguments, Console) async throws -> ExitStatus

  package let name: String
  let summary: String
  var details: String?
  var operands: [Operand] = []
  /// Whether error messages hide an extra operand, because it may be a secret token.
  var hidesExtraOperands: Bool = false
  package var options: [any CommandOption] = []
  /// The values of an option that has too many to list in its summary.
  var valueTable: ValueTable?
  var examples: [UsageExample] = []
  var groups: [CommandGroup] = []
  /// Nil for a command that only groups others.
  var action: Action?

  package var subcommands: [CommandDefinition] { groups.flatMap(\.commands) }

  /// Its own options and those that every command takes.
  var acceptedOptions: [any CommandOption] {
    options + [SharedOptions.log, SharedOptions.help, SharedOptions.version]
  }

  /// The options of this command and of all its subcommands.
  var optionsInTree: [any CommandOption] { options + subcommands.flatMap(\.optionsInTree) }

  func subcommand(named name: String) -> CommandDefinition? {
    subcommands.first { $0.name == name }
  }
}

/// Subcommands for one task, which the help and the man page list under a heading.
struct CommandGroup: Sendable {
  let title: String
  let commands: [CommandDefinition]

  init(_ title: String, _ commands: [CommandDefinition]) {
    self.title = title
    self.commands = commands
  }
}

/// A command with its full name, such as `tintproof remote add`.
struct CommandPath {
  private(set) var command: CommandDefinition
  private(set) var name: String

  init(root: CommandDefinition) {
    command = root
    name = root.name
  }

  var synopsis: String {
    ([name] + command.operands.map(\.synopsis) + (command.options.isEmpty ? [] : ["[OPTION...]"]))
      .joined(separator: " ")
  }

  mutating func descend(to subcommand: CommandDefinition) {
    command = subcommand
    name += " " + subcommand.name
  }
}

/// A positional argument.
struct Operand: Sendable {
  enum Count: Sendable {
    case one, optional, oneOrMore, any
  }

  let name: String
  let summary: String
  var count: Count = .one
  var completion: ValueCompletion = .nothing

  var isRequired: Bool { count == .one || count == .oneOrMore }
  var repeats: Bool { count == .oneOrMore || count == .any }

  var synopsis: String {
    let word = repeats ? name + "..." : name
    return isRequired ? word : "[\(word)]"
  }
}

/// A titled table in the help and the man page.
struct ValueTable: Sendable {
  let title: String
  let rows: [(term: String, meaning: String)]
}

/// A command line that the help and the man page show, with its purpose.
struct UsageExample: Sendable {
  /// What follows the program's name.
  let arguments: String
  let purpose: String

  init(_ arguments: String, _ purpose: String) {
    self.arguments = arguments
    self.purpose = purpose
  }
}
