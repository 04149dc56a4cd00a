extension CodeLanguage {
  /// Go.
  public static let go: CodeLanguage = CodeLanguage(
    "Go", aliases: "golang",
    grammar: Grammar(
      regions: [
        .lineComment("//"),
        .blockComment(),
        .string("\"", .line),
        .string("'", .line),
        .string("`", .file, escape: .none),
      ],
      keywords: """
        break case chan const continue default defer else fallthrough for func go goto if import
        interface map package range return select struct switch type var
        """,
      constants: "false iota nil true",
      types: """
        any bool byte comparable complex64 complex128 error float32 float64 int int8 int16 int32
        int64 rune string uint uint8 uint16 uint32 uint64 uintptr
        """,
      beforeFunction: "func",
      beforeType: "type"))
}
