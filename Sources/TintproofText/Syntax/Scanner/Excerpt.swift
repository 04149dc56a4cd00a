/// Lines from the middle of a file, such as a hunk of a patch, and a guess at whether they start
/// inside a comment or a string.
///
/// The sign of that is a closing marker that nothing has opened. Where the signs are unclear the lines
/// count as code, since a wrong guess would spoil the colours of all of them.
struct Excerpt {
  /// The most lines, and bytes of each, that are read for a guess.
  private static let limits: (lines: Int, bytes: Int) = (200, 1_000)
  /// What comes just before a value, and so before the quote that opens a string.
  private static let beforeValue: [Character] = ["=", "(", "[", "{", ",", ":", "+", "?", "\\"]

  /// The lines without the white space at their ends.
  private let lines: [Substring]
  private let regions: [SyntaxRegion]

  init(_ lines: some Sequence<Substring>, grammar: Grammar) {
    self.lines = lines.prefix(Self.limits.lines).map { line in
      line.utf8.count > Self.limits.bytes ? "" : line.withoutOuterSpaces
    }
    regions = grammar.regions.joined().filter { $0.prefix.isEmpty && $0.fence != .required }
  }

  /// The region that seems to be open before the first line.
  var openRegion: SyntaxRegion? {
    regions.first { $0.kind == .comment && $0.extent == .file && startsInsideComment($0) }
      ?? regions.first { isLongString($0) && startsInsideString(quote: $0.close.text) }
  }

  /// A lone `"` or `'` is left out: in prose and in a shell it says too little.
  private func isLongString(_ region: SyntaxRegion) -> Bool {
    region.kind == .string && [.file, .block].contains(region.extent)
      && (region.close.count > 1 || !region.close[0].isQuote)
  }

  private func isLineComment(_ line: Substring) -> Bool {
    regions.contains { $0.kind == .comment && $0.close.isEmpty && line.hasPrefix($0.open.text) }
  }

  private func startsInsideComment(_ comment: SyntaxRegion) -> Bool {
    let close = comment.close.text
    for line in lines where !isLineComment(line) {
      if line.contains(comment.open.text) { return false }
      // In `/a*/` the marker ends a regular expression.
      if line.hasPrefix(close) || line.hasSuffix(" " + close) || line.hasSuffix("." + close) {
        return true
      }
    }
    // The middle of a long comment has neither marker, but often has a margin of stars.
    return lines.count > 1 && lines.allSatisfy { $0 == "*" || $0.hasPrefix("* ") }
  }

  /// The same quote opens and closes a string, so what stands around the first one decides.
  private func startsInsideString(quote: String) -> Bool {
    guard let index = lines.firstIndex(where: { $0.contains(quote) && !isLineComment($0) }) else {
      return false
    }
    let parts = lines[index].split(separator: quote, omittingEmptySubsequences: false)
    guard parts.count == 2 else { return false }
    let before = parts[0].withoutOuterSpaces.last
    if let before, Self.beforeValue.contains(before) { return false }
    if let after = parts[1].first { return ").,;".contains(after) }
    if let before { return ".!>;".contains(before) }
    guard let above = lines[..<index].last(where: { !$0.isEmpty }), let end = above.last else {
      // A string seldom starts with a blank line, and the end of a docstring often has one after it.
      return lines.dropFirst(index + 1).first?.isEmpty == true
    }
    return !Self.beforeValue.contains(end) && !isLineComment(above)
  }
}

extension Substring {
  fileprivate var withoutOuterSpaces: Substring {
    guard let last = lastIndex(where: { !$0.isWhitespace }) else { return "" }
    return self[...last].drop(while: \.isWhitespace)
  }
}
