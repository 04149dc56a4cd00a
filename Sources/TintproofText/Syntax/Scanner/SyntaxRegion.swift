/// A rule for text between two markers: a comment, a string, or code inside a string.
struct SyntaxRegion: Hashable {
  /// How the closing marker can be written without closing the region.
  enum Escape { case none, backslash, doubling }

  /// The `#` signs that go around a raw string, as many after it as before.
  enum Fence { case none, optional, required }

  /// How code is put in a string.
  enum Interpolation {
    case none
    /// `\(code)`
    case swift
    /// `${code}`
    case javaScript
    /// `{code}`
    case python
    /// `$name`, `${name}`, `$(code)` and backticks.
    case shell
  }

  /// Where the region ends if its closing marker does not come.
  enum Extent {
    case line
    /// At the end of a line that does not end with a backslash.
    case continuedLine
    case file
    /// At the end of the file, but the region opens only if its marker is the last thing on a line.
    case block
  }

  /// The colour of the text, or `nil` if it is code.
  var kind: SyntaxSpan.Kind?
  /// Lowercase letters before the opening marker, such as the `f` of `f"…"`.
  var prefix: SyntaxMarker = ""
  var open: SyntaxMarker
  /// Empty if no marker closes the region.
  var close: SyntaxMarker
  var extent: Extent = .file
  var escape: Escape = .none
  var fence: Fence = .none
  var interpolation: Interpolation = .none
  /// Whether each opening marker inside needs its own closing marker.
  var nests: Bool = false

  static func lineComment(_ open: SyntaxMarker, extent: Extent = .line) -> SyntaxRegion {
    SyntaxRegion(kind: .comment, open: open, close: "", extent: extent)
  }

  /// `/* … */`
  static func blockComment(nests: Bool = false) -> SyntaxRegion {
    SyntaxRegion(kind: .comment, open: "/*", close: "*/", nests: nests)
  }

  static func string(
    _ quote: SyntaxMarker, _ extent: Extent, escape: Escape = .backslash, fence: Fence = .none,
    interpolation: Interpolation = .none
  ) -> SyntaxRegion {
    SyntaxRegion(
      kind: .string, open: quote, close: quote, extent: extent, escape: escape, fence: fence,
      interpolation: interpolation)
  }

  /// Code that ends at the first `close` outside any brackets.
  static func code(_ open: SyntaxMarker, _ close: SyntaxMarker) -> SyntaxRegion {
    SyntaxRegion(kind: nil, open: open, close: close)
  }

  /// A copy of the rule for each of `prefixes`.
  func prefixed(_ prefixes: SyntaxMarker...) -> [SyntaxRegion] {
    prefixes.map { prefix in
      var region = self
      region.prefix = prefix
      return region
    }
  }
}
