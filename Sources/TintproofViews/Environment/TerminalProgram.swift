/// A program that an app hands the terminal to: the person's editor, pager or shell, or a command
/// such as `["git", "commit"]`.
///
/// Pass it to ``AppActions/handOff(to:)``.
///
/// ```swift
/// let editor = TerminalProgram.editor(file: "notes.md")
/// let commit: TerminalProgram = ["git", "commit"]
/// ```
public struct TerminalProgram: Hashable, Sendable, ExpressibleByArrayLiteral {
  /// The program and its arguments. For an editor, pager or shell, the program is the one that is
  /// used if the person has not chosen another.
  public let command: [String]
  /// The environment variables in which the person may choose the program, best first.
  package let variables: [String]

  /// A program, searched for in `PATH`, and its arguments. No shell reads them.
  public init(_ command: [String]) {
    self.init(command, chosenBy: [])
  }

  /// A program and its arguments, written as an array.
  public init(arrayLiteral command: String...) {
    self.init(command)
  }

  private init(_ command: [String], chosenBy variables: [String]) {
    self.command = command
    self.variables = variables
  }

  /// `$VISUAL`, else `$EDITOR`, else `vi`. A variable may hold arguments, as in `code --wait`.
  public static func editor(file: String) -> TerminalProgram {
    TerminalProgram(["vi", operand(for: file)], chosenBy: ["VISUAL", "EDITOR"])
  }

  /// `$PAGER`, which may hold arguments, else `less`.
  public static func pager(file: String) -> TerminalProgram {
    TerminalProgram(["less", operand(for: file)], chosenBy: ["PAGER"])
  }

  /// `$SHELL`, else `sh`.
  public static let shell: TerminalProgram = TerminalProgram(["sh"], chosenBy: ["SHELL"])

  /// A name that starts with `-` would be taken for an option, and one with `+` for a command.
  private static func operand(for file: String) -> String {
    ["-", "+"].contains(file.unicodeScalars.first) ? "./" + file : file
  }
}
