import TintproofSystem

/// Where to get a theme.
package enum ThemeSource: Sendable {
  /// An id, or else a path. One with a slash or the extension `.json` is always a path.
  case named(String)
  case file(String)
  case standardInput
  /// The theme of a tenant, from the `tenants.json` of the loader's folders or from its registry.
  case tenant(String)
  /// Text that is called `name` in findings. Without a `folder`, it can extend no file by path.
  case bytes([UInt8], name: String, folder: String?)

  /// A THEME on a command line: an id, a path, or `-`.
  package init(argument: String) {
    self = argument == "-" ? .standardInput : .named(argument)
  }
}

extension ProcessEnvironment {
  /// Where a user's own themes go; nil with no home.
  package var themesFolder: String? { configFolder.map { Path.join($0, "tintproof/themes") } }
}
