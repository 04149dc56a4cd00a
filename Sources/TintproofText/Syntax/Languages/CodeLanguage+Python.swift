extension CodeLanguage {
  /// Python.
  public static let python: CodeLanguage = CodeLanguage(
    "Python", aliases: "py pyi pyw python3 pypy",
    fileNames: "SConstruct",
    grammar: Grammar(
      features: [.capitalizedTypes, .attributes],
      regions: [.lineComment("#")] + pythonStrings("\"\"\"", .file) + pythonStrings("'''", .file)
        + pythonStrings("\"", .continuedLine) + pythonStrings("'", .continuedLine),
      keywords: """
        and as assert async await break class continue def del elif else except finally for from
        global if import in is lambda nonlocal not or pass raise return try while with yield
        """,
      contextualKeywords: "case match type",
      constants: "False None True",
      types: "bool bytes dict float frozenset int list object set str tuple",
      beforeFunction: "def",
      beforeType: "class"))

  /// A backslash keeps a quote from closing even a raw string, so `r` needs no rule of its own.
  private static func pythonStrings(_ quote: SyntaxMarker, _ extent: SyntaxRegion.Extent)
    -> [SyntaxRegion]
  {
    SyntaxRegion.string(quote, extent).prefixed("", "b", "r", "u", "br", "rb")
      + SyntaxRegion.string(quote, extent, interpolation: .python).prefixed(
        "f", "fr", "rf", "t", "tr", "rt")
  }
}
