extension CodeLanguage {
  /// C.
  public static let c: CodeLanguage = CodeLanguage(
    "C", aliases: "h",
    grammar: Grammar(
      features: [.preprocessor, .digitSeparators],
      regions: [.lineComment("//", extent: .continuedLine), .blockComment()]
        + SyntaxRegion.string("\"", .continuedLine).prefixed("", "l", "u", "u8")
        + SyntaxRegion.string("'", .continuedLine).prefixed("", "l", "u", "u8"),
      keywords: """
        _Alignas _Alignof _Atomic _Generic _Noreturn _Static_assert _Thread_local alignas alignof
        auto break case const constexpr continue default do else enum extern for goto if inline
        register restrict return sizeof static static_assert struct switch thread_local typedef
        typeof union volatile while
        """,
      constants: "NULL false nullptr true",
      types: """
        FILE _Bool bool char double float int int8_t int16_t int32_t int64_t intptr_t long off_t
        ptrdiff_t short signed size_t ssize_t uint8_t uint16_t uint32_t uint64_t uintptr_t
        unsigned void wchar_t
        """,
      beforeType: "enum struct union"))
}
