/// The kind of terminal that `TERM` names.
package struct TerminalType {
  let name: String
  /// The system's terminfo entry, if it has one for this name.
  let installedEntry: TerminfoEntry?

  /// Fails for a terminal that cannot move its cursor with ANSI sequences.
  init(name: String?) throws(TerminalError) {
    guard let name else { throw .unsupported(name: nil) }
    self.name = name
    installedEntry = TerminfoEntry(installedAs: name)
    guard entry.isANSI, name != "dumb" else { throw .unsupported(name: name) }
  }

  var entry: TerminfoEntry { installedEntry ?? .fallback }

  /// It has no protocol for modified keys, and gives `CSI ? 4 m` a meaning of its own.
  var isLinuxConsole: Bool { name.hasPrefix("linux") }
}
