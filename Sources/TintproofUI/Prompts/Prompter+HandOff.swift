import TintproofViews

extension Prompter {
  /// Opens `text` in the person's editor, and returns what they saved.
  ///
  /// ```swift
  /// let message = try await Prompter().edit("Fix the login", fileExtension: "md")
  /// ```
  ///
  /// - Parameters:
  ///   - text: What the editor starts with.
  ///   - fileExtension: Such as `md`. Editors choose their highlighting by it.
  /// - Throws: An error if there is no terminal, or if the editor cannot start or reports failure.
  public func edit(_ text: String, fileExtension: String = "txt") async throws(HandOffError)
    -> String
  {
    try await takingTerminal { () throws(HandOffError) in
      try await lender.edit(text, fileExtension: fileExtension)
    }
  }

  /// Gives the terminal to another program, and returns when that ends.
  ///
  /// ```swift
  /// let status = try await Prompter().handOff(to: ["git", "rebase", "--interactive"])
  /// ```
  ///
  /// - Returns: The exit status, or 128 plus the number of the signal that ended the program.
  /// - Throws: An error if there is no terminal, or if the program cannot start.
  @discardableResult
  public func handOff(to program: TerminalProgram) async throws(HandOffError) -> Int {
    try await takingTerminal { () throws(HandOffError) in try await lender.run(program) }
  }

  private var lender: any TerminalLender {
    get throws(HandOffError) {
      guard isInteractive, let lender = StandardTerminal.current.makeLender() else {
        throw .noTerminal
      }
      return lender
    }
  }
}
