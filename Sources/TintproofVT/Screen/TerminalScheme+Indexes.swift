import Tintproof

extension TerminalScheme {
  /// One of the 256 colours. Those that the scheme does not give are xterm's.
  package subscript(index: UInt8) -> Color {
    ansi?.dropFirst(Int(index)).first ?? Color(xtermIndex: index)
  }
}
