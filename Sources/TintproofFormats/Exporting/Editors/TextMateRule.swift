import Tintproof

/// The style of some TextMate scopes, by which VS Code, Sublime Text and bat name the parts of code.
struct TextMateRule {
  let name: String
  let role: ColorRole
  /// Nil keeps the style of the enclosing scope.
  let fontStyle: String?
  let scopes: [String]

  /// The longest matching scope wins, so `keyword.operator` overrides `keyword` in any order.
  static let all: [TextMateRule] = code + markup + changes

  private static let code: [TextMateRule] = [
    TextMateRule(
      "Plain code", .text,
      "variable meta.embedded meta.interpolation meta.template.expression storage.modifier.import"),
    TextMateRule("Comment", .syntaxComment, "comment", fontStyle: "italic"),
    TextMateRule(
      "Keyword", .syntaxKeyword,
      """
      keyword storage variable.language entity.name.tag keyword.operator.word keyword.operator.new
      keyword.operator.expression keyword.operator.logical.python
      punctuation.definition.template-expression punctuation.section.interpolation
      """),
    TextMateRule("String", .syntaxString, "string"),
    TextMateRule("Constant", .syntaxNumber, "constant support.constant keyword.other.unit"),
    TextMateRule(
      "Function", .syntaxFunction,
      """
      entity.name.function support.function support.macro variable.function variable.annotation
      meta.function-call.generic
      """),
    TextMateRule(
      "Type", .syntaxType, "entity.name entity.other.inherited-class support.class support.type"),
    TextMateRule(
      "Property", .syntaxProperty,
      """
      variable.other.property variable.other.member variable.other.object.property
      support.type.property-name entity.other.attribute-name meta.object-literal.key
      entity.name.tag.yaml entity.name.tag.toml
      """),
    // Sublime Text's grammars give a key as a string inside another scope.
    TextMateRule(
      name: "Key", role: .syntaxProperty, fontStyle: nil,
      scopes: ["meta.mapping.key string", "meta.structure.dictionary.key string"]),
    TextMateRule(
      "Operator", .syntaxOperator,
      "keyword.operator punctuation.separator punctuation.terminator punctuation.accessor"),
    TextMateRule("Invalid", .errorText, "invalid", fontStyle: "underline"),
  ]

  private static let markup: [TextMateRule] = [
    TextMateRule("Heading", .primaryText, "markup.heading entity.name.section", fontStyle: "bold"),
    TextMateRule("Bold", .text, "markup.bold", fontStyle: "bold"),
    TextMateRule("Italic", .text, "markup.italic", fontStyle: "italic"),
    TextMateRule("Deleted text", .textMuted, "markup.strikethrough", fontStyle: "strikethrough"),
    TextMateRule("Quotation", .textMuted, "markup.quote", fontStyle: "italic"),
    TextMateRule("Inline code", .syntaxString, "markup.inline.raw markup.raw.inline"),
    TextMateRule("Link", .link, "markup.underline.link", fontStyle: "underline"),
    TextMateRule(
      "Bullet and rule", .textMuted,
      "punctuation.definition.list punctuation.definition.list_item meta.separator"),
  ]

  private static let changes: [TextMateRule] = [
    TextMateRule("Added", .successText, "markup.inserted"),
    TextMateRule("Removed", .errorText, "markup.deleted"),
    TextMateRule("Changed", .warningText, "markup.changed"),
    TextMateRule("Diff header", .text, "meta.diff.header", fontStyle: "bold"),
    TextMateRule("Diff range", .infoText, "meta.diff.range"),
    // VS Code's Output panel has dim colours of its own for the `token` scopes.
    TextMateRule("Logged error", .errorText, "token.error-token markup.error"),
    TextMateRule("Logged warning", .warningText, "token.warn-token markup.warning"),
    TextMateRule("Logged note", .infoText, "token.info-token markup.info"),
    TextMateRule("Logged detail", .textMuted, "token.debug-token"),
  ]
}

extension TextMateRule {
  /// Takes scopes that are separated by white space.
  private init(_ name: String, _ role: ColorRole, _ scopes: String, fontStyle: String? = nil) {
    self.init(
      name: name, role: role, fontStyle: fontStyle,
      scopes: scopes.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}
