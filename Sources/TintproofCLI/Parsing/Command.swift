/// A command, described once for the parser and the help.
package struct Command: Sendable {
  typealias Action = @MainActor @Sendable (Arguments, Console) async throws -> ExitStatus

  package struct Example: Sendable {
    /// What follows the program's name.
    package let arguments: String
    let purpose: String

    init(_ arguments: String, _ purpose: String) {
      self.arguments = arguments
      self.purpose = purpose
    }
  }

  package let name: String
  let summary: String
  var details: String?
  var operands: [Operand] = []
  /// Whether messages leave out an argument too many, since it may be a token.
  var hidesStrayOperands: Bool = false
  package var options: [Option] = []
  package var examples: [Example] = []
  package var subcommands: [Command] = []
  /// Nil for a command that only groups others.
  var action: Action?

  /// Its own options and those that every command takes.
  var acceptedOptions: [Option] { options + [.log, .help, .version] }

  /// The options of this command and of all below it.
  var optionsInTree: [Option] { options + subcommands.flatMap(\.optionsInTree) }

  func subcommand(named name: String) -> Command? {
    subcommands.first { $0.name == name }
  }
}

/// A command with those above it, as in `tintproof remote add`.
struct CommandPath {
  private(set) var command: Command
  private(set) var name: String

  init(root: Command) {
    command = root
    name = root.name
  }

  mutating func descend(to subcommand: Command) {
    command = subcommand
    name += " " + subcommand.name
  }
}

/// An argument that is known by its place.
struct Operand: Sendable {
  enum Count: Sendable {
    case one, optional, oneOrMore, any
  }

  let name: String
  let summary: String
  var count: Count = .one

  var isRequired: Bool { count == .one || count == .oneOrMore }
  var repeats: Bool { count == .oneOrMore || count == .any }

  var synopsis: String {
    let word = repeats ? name + "..." : name
    return isRequired ? word : "[\(word)]"
  }
}
