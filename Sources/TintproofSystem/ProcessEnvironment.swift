import TintproofLibc

/// Environment variables as a value, so that tests can supply their own.
package struct ProcessEnvironment: Hashable, Sendable {
  package var variables: [String: String]

  package init(_ variables: [String: String] = [:]) {
    self.variables = variables
  }

  /// The variables of this process, as they are now.
  package static var current: ProcessEnvironment {
    var variables: [String: String] = [:]
    var cursor = environ
    while let entry = cursor.pointee {
      if let equals = strchr(entry, Int32(UInt8(ascii: "="))) {
        let name = UnsafeRawBufferPointer(start: entry, count: equals - entry)
        variables[String(decoding: name, as: UTF8.self)] = String(systemBytes: equals + 1)
      }
      cursor += 1
    }
    return ProcessEnvironment(variables)
  }

  /// The value of a variable. One that is empty counts as not set.
  package subscript(name: String) -> String? {
    variables[name].flatMap { $0.isEmpty ? nil : $0 }
  }

  /// `$XDG_CONFIG_HOME`, or else `~/.config`. Nil if `HOME` is needed and not set.
  package var configFolder: String? { baseFolder("XDG_CONFIG_HOME", inHome: ".config") }

  /// `$XDG_STATE_HOME`, or else `~/.local/state`. Nil if `HOME` is needed and not set.
  package var stateFolder: String? { baseFolder("XDG_STATE_HOME", inHome: ".local/state") }

  /// `$XDG_CACHE_HOME`, or else `~/.cache`. Nil if `HOME` is needed and not set.
  package var cacheFolder: String? { baseFolder("XDG_CACHE_HOME", inHome: ".cache") }

  /// The XDG Base Directory Specification says to ignore a relative path.
  private func baseFolder(_ variable: String, inHome fallback: String) -> String? {
    if let folder = self[variable], folder.hasPrefix("/") { return folder }
    return self["HOME"].map { Path.join($0, fallback) }
  }
}
