import TintproofJSON

extension String {
  /// This text as a JSON string with no slash in it, so that it cannot open or close a `/* */`
  /// comment, end a `<style>` element or form a C trigraph for a backslash.
  var quotedForBlockComment: String {
    JSONValue.quoted(self).unicodeScalars.map { $0 == "/" ? #"\u002f"# : String($0) }.joined()
  }

  /// Joins the lines, with a line break after each.
  init(lines: [String]) {
    self = lines.map { $0 + "\n" }.joined()
  }
}
