@_spi(Package) import TintproofComponents
import TintproofLibc
import TintproofSystem
import TintproofTerminal

extension PlainConsole {
  /// Standard input and output. A secret that is typed at a terminal does not show.
  public static var standard: PlainConsole {
    var console = PlainConsole { isSecret in
      let showEcho: () -> Void = isSecret ? Terminal.hideEcho() : {}
      defer { showEcho() }
      return try takeStandardLine(isSecret: isSecret)
    } write: {
      try writeStandard($0)
    }
    console.isStandard = true
    return console
  }

  /// Reads as ``standard`` does, but leaves the main actor free until the line has been typed.
  static func nextStandardLine(isSecret: Bool) async throws -> String? {
    let showEcho: () -> Void = isSecret ? Terminal.hideEcho() : {}
    defer { showEcho() }
    try await Stream.standardInput.waitForInput()
    return try takeStandardLine(isSecret: isSecret)
  }

  private static func takeStandardLine(isSecret: Bool) throws -> String? {
    let input = Stream.standardInput
    let line = try input.readLine(limit: 1 << 20)
    // Nothing has echoed the end of the line.
    if isSecret || line == nil || !input.isTerminal { try writeStandard("\n") }
    return line
  }

  private static func writeStandard(_ text: String) throws {
    // What the app has written with `print` may still be in the C library's buffer.
    fflush(nil)
    try Stream.standardOutput.writeAll(text)
  }
}
