import Tintproof
@_spi(Package) import TintproofComponents
import TintproofViews

extension PlainLines {
  init(_ console: PlainConsole) {
    self.init(read: { try console.read($0) }, write: { try console.write($0) })
  }

  init(_ terminal: any InlineTerminal) {
    self.init(
      read: { try await terminal.readLine(isSecret: $0) }, write: { try terminal.write($0) })
  }

  /// The same lines, with visible symbols in place of control characters.
  var escapingControls: PlainLines {
    PlainLines(read: read) { text in
      let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
      try write(lines.map { String($0).withVisibleControls }.joined(separator: "\n"))
    }
  }
}
