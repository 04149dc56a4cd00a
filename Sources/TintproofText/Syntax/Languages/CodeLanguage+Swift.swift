extension CodeLanguage {
  /// Swift.
  public static let swift: CodeLanguage = CodeLanguage(
    "Swift", aliases: "swiftinterface",
    grammar: Grammar(
      features: [.capitalizedTypes, .attributes, .directives, .regularExpressions, .keywordLabels],
      regions: [
        .lineComment("//"),
        .blockComment(nests: true),
        .string("\"\"\"", .block, fence: .optional, interpolation: .swift),
        .string("\"", .line, fence: .optional, interpolation: .swift),
        .string("/", .block, escape: .none, fence: .required),
        .string("/", .line, escape: .none, fence: .required),
        SyntaxRegion(kind: .property, open: "`", close: "`", extent: .line),
      ],
      keywords: """
        as associatedtype async await break case catch class continue default defer deinit didSet
        do else enum extension fallthrough fileprivate for func guard if import in init inout
        internal is let nonisolated operator precedencegroup private protocol public repeat
        rethrows return self static struct subscript super switch throw throws try typealias var
        where while willSet
        """,
      contextualKeywords: """
        actor any borrowing consuming convenience dynamic each final get indirect infix isolated
        lazy macro mutating nonmutating open optional override package postfix prefix required
        sending set some unowned weak
        """,
      constants: "false nil true",
      beforeFunction: "func macro",
      beforeType: "actor associatedtype class enum protocol struct typealias"))
}
