import TintproofJSON
import TintproofSystem

extension Theme {
  /// The theme as a short file: what its author wrote, and what has changed since.
  ///
  /// The palette and its aliases are kept; comments are not. What came from other files is copied
  /// in, so the text extends only a built-in theme and loads anywhere to an equal theme,
  /// unless code gave it an id, icon or tone that a ``ThemeRegistry`` would refuse.
  public func json() -> String {
    ThemeWriter(changesIn: self).document.text() + "\n"
  }

  /// The theme as a file that gives every token, with each colour as `#rrggbb`.
  public func resolvedJSON() -> String {
    ThemeWriter(allOf: self).document.text() + "\n"
  }

  /// Saves ``json()``. A failure or a crash leaves the old file whole.
  ///
  /// - Throws: An error whose description gives the path and the cause.
  public func write(toFile path: String) throws {
    try File.write(json().utf8, to: path)
  }
}
