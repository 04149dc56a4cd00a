extension CodeLanguage {
  /// Rust.
  public static let rust: CodeLanguage = CodeLanguage(
    "Rust", aliases: "rs",
    grammar: Grammar(
      features: [.capitalizedTypes, .lifetimes, .macros],
      regions: [.lineComment("//"), .blockComment(nests: true)]
        + SyntaxRegion.string("\"", .file).prefixed("", "b", "c")
        + SyntaxRegion.string("\"", .file, escape: .none, fence: .optional).prefixed(
          "r", "br", "cr")
        + SyntaxRegion.string("'", .line).prefixed("", "b"),
      keywords: """
        as async await break const continue crate dyn else enum extern fn for if impl in let loop
        match mod move mut pub ref return self static struct super trait type unsafe use where
        while
        """,
      contextualKeywords: "union",
      constants: "false true",
      types: "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize",
      beforeFunction: "fn",
      beforeType: "enum struct trait type union"))
}
