extension CodeLanguage {
  /// JavaScript.
  public static let javaScript: CodeLanguage = CodeLanguage(
    "JavaScript", aliases: "js jsx mjs cjs node nodejs",
    grammar: Grammar(
      features: scriptFeatures,
      regions: scriptRegions,
      keywords: scriptKeywords,
      contextualKeywords: "as from get of set using",
      constants: scriptConstants,
      beforeFunction: "function",
      beforeType: "class"))

  /// TypeScript.
  public static let typeScript: CodeLanguage = CodeLanguage(
    "TypeScript", aliases: "ts tsx mts cts deno bun ts-node",
    grammar: Grammar(
      features: scriptFeatures,
      regions: scriptRegions,
      keywords: scriptKeywords + " enum implements interface keyof private protected public",
      contextualKeywords: """
        abstract as asserts declare from get infer is module namespace of override readonly
        satisfies set type using
        """,
      constants: scriptConstants,
      types: "any bigint boolean never number object string symbol unknown",
      beforeFunction: "function",
      beforeType: "class enum interface type"))

  private static let scriptFeatures: Grammar.Features = [
    .capitalizedTypes, .attributes, .regularExpressions, .keywordLabels,
  ]

  private static let scriptRegions: [SyntaxRegion] = [
    .lineComment("//"),
    .blockComment(),
    .string("\"", .continuedLine),
    .string("'", .continuedLine),
    .string("`", .file, interpolation: .javaScript),
  ]

  private static let scriptKeywords: String = """
    async await break case catch class const continue debugger default delete do else export
    extends finally for function if import in instanceof let new return static super switch this
    throw try typeof var void while with yield
    """

  private static let scriptConstants: String = "Infinity NaN false null true undefined"
}
