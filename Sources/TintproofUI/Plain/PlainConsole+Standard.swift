import TintproofComponents
import TintproofSystem
import TintproofTerminal

extension PlainConsole {
  /// Standard input and output. A secret that is typed at a terminal does not show.
  public static var standard: PlainConsole {
    PlainConsole { isSecret in
      let input = Stream.standardInput
      func next() throws -> String? { try input.readLine(limit: 1 << 20) }
      let line = try isSecret ? Terminal.withoutEcho(next) : next()
      // Nothing has echoed the end of the line.
      if isSecret || line == nil || !input.isTerminal { try Stream.standardOutput.writeAll("\n") }
      return line
    } write: {
      try Stream.standardOutput.writeAll($0)
    }
  }
}
