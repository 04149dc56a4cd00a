import Tintproof

extension TemplateSource {
  /// An error for an unknown word. Its help is the first that applies: the syntax that the writer
  /// may have meant, the nearest known word, or `otherwise`.
  func unknown(_ kind: String, _ word: ConfigText, among known: [String], otherwise: String? = nil)
    -> TemplateError
  {
    let finding = Finding.notFound(kind, word.string, among: known)
    if let help = syntaxAdvice(for: word) ?? (finding.suggestion == nil ? otherwise : nil) {
      return error(finding.message, help: help, at: word, code: .notFound)
    }
    var located = finding
    located.location = location(of: word)
    return TemplateError(finding: located)
  }

  /// Recognises the habits of other template languages, such as Jinja.
  private func syntaxAdvice(for word: ConfigText) -> String? {
    let text = word.string
    if text.contains("(") { return "write arguments with no brackets: {{ text | on selection }}" }
    if text.contains("[") { return "write an index after a dot: {{ ansi.4 }}" }
    if text.hasSuffix("%") { return "write an amount from 0 to 1, such as 0.5" }
    if text == "=" { return "values cannot be compared; test a name, as in {{ if isDark }}" }
    guard utf8[..<word.startIndex].after("{% for \(text) ") != nil else { return nil }
    return "{% … %} is not a tag here; write {{ for role in roles }} … {{ end }}"
  }
}
