extension HighlightGroup {
  /// The shared groups, and Neovim's own.
  static let neovim: [HighlightGroup] = shared + interface + diagnostics + captures

  /// Tree-sitter captures and LSP tokens that look like one of the shared syntax groups. A name
  /// that is left out falls back on its parent, as `@keyword.return` does on `@keyword`, and
  /// Neovim links the other LSP tokens to captures.
  static let captureLinks: [(name: String, target: String)] = {
    let captures: KeyValuePairs<String, String> = [
      "Comment": "@comment",
      "Constant": "@constant @constant.builtin @string.special.symbol @markup.math",
      "Number": "@number @boolean",
      "String": "@string @character @markup.raw",
      "SpecialChar": "@string.escape @string.regexp @string.special @character.special",
      "Identifier": "@property @variable.member @tag.attribute @label",
      "Function": "@function @function.builtin",
      "Keyword": "@keyword @variable.builtin @variable.parameter.builtin @tag @tag.builtin",
      "Type": "@type @type.builtin @constructor @module @module.builtin",
      "Special": "@attribute @attribute.builtin @punctuation.special",
      "Operator": "@operator",
      "Delimiter": "@punctuation @tag.delimiter @constructor.lua",
      "Title": "@markup.heading",
      "Underlined": "@markup.link.url @string.special.url",
      "Directory": "@markup.link @string.special.path",
      "Error": "@comment.error NvimInternalError",
      "Todo": "@comment.todo @comment.warning",
      "Added": "@diff.plus @markup.list.checked",
      "Changed": "@diff.delta",
      "Removed": "@diff.minus",
      "@keyword": "@lsp.type.modifier",
    ]
    return captures.flatMap { target, names in
      names.split(separator: " ").map { (String($0), target) }
    }
  }()

  private static let interface: [HighlightGroup] = [
    .init("NormalNC MsgArea StdoutMsg", .none),
    .init("NormalFloat", .ink(.text, on: .panel)),
    .init("FloatBorder", .ink(.rule, on: .panel)),
    .init("FloatTitle", .ink(.primary, on: .panel, .bold)),
    .init("FloatFooter", .ink(.muted, on: .panel)),
    // Opaque, because a blended shadow dims the letters under it.
    .init("FloatShadow PmenuShadow", .ground(.bar)),
    .init("FloatShadowThrough PmenuShadowThrough", .ground(.page)),
    .init("WinBar", .ink(.text, .bold)),
    .init("WinBarNC", .ink(.muted)),
    .init("MsgSeparator", .ink(.muted, on: .bar)),
    .init("OkMsg", .ink(.success)),
    .init("StderrMsg", .ink(.error)),
    .init("TermCursor", .only(.reverse)),
    .init("SnippetTabstop", .ground(.bar)),
    .init("SnippetTabstopActive LspSignatureActiveParameter", .ground(.selection, .bold)),
    .init("LspReferenceText LspReferenceRead LspReferenceTarget", .ground(.bar)),
    .init("LspReferenceWrite", .ground(.bar, .underline)),
    .init("LspInlayHint", .ink(.faint, on: .cursorLine, .italic)),
    .init("LspCodeLens LspCodeLensSeparator", .ink(.faint)),
  ]

  private static let diagnostics: [HighlightGroup] =
    severity("Error", .error, on: .errorTint) + severity("Warn", .warning, on: .warningTint)
    + severity("Info", .info, on: .infoTint) + severity("Hint", .accent, on: .accentTint)
    + severity("Ok", .success, on: .successTint) + [
      .init("DiagnosticUnnecessary", .ink(.faint)),
      .init("DiagnosticDeprecated @lsp.mod.deprecated", .only(.strikethrough)),
    ]

  private static let captures: [HighlightGroup] = [
    .init("@variable", .ink(.text)),
    // Tree-sitter knows more about these, such as that a variable is `self`.
    .init("@lsp.type.variable @lsp.type.comment @markup", .none),
    .init("@comment.note", .ink(.info, on: .infoTint, .bold)),
    .init("@markup.strong", .only(.bold)),
    .init("@markup.italic", .only(.italic)),
    .init("@markup.strikethrough", .only(.strikethrough)),
    .init("@markup.underline", .only(.underline)),
    .init("@markup.quote", .ink(.muted, .italic)),
    .init("@markup.list", .ink(.primary)),
    .init("@markup.list.unchecked", .ink(.muted)),
    .init("@markup.raw.block", .ink(.text)),
  ]

  private static func severity(_ name: String, _ ink: EditorStyle.Ink, on tint: EditorStyle.Ground)
    -> [HighlightGroup]
  {
    let plain = ["", "Sign", "Floating", "VirtualLines"].map { "Diagnostic\($0)\(name)" }
    return [
      .init(plain.joined(separator: " "), .ink(ink)),
      .init("DiagnosticVirtualText\(name)", .ink(ink, on: tint)),
      .init("DiagnosticUnderline\(name)", .undercurl(ink)),
    ]
  }
}
