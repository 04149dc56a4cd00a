extension CodeLanguage {
  /// POSIX shell and Bash.
  public static let shell: CodeLanguage = CodeLanguage(
    "Shell", aliases: "sh bash zsh ksh dash ash shellscript",
    fileNames: ".bash_profile .bashrc .envrc .profile .zprofile .zshenv .zshrc PKGBUILD",
    grammar: Grammar(
      family: .shell,
      regions: [
        .lineComment("#"), .string("\"", .file, interpolation: .shell),
        .string("'", .file, escape: .none),
      ]
        + SyntaxRegion.string("'", .file).prefixed("$"),
      // A command follows each of the keywords, and arguments follow the contextual ones.
      keywords: "do elif else function if then time until while",
      contextualKeywords: """
        break case continue declare done esac exit export fi for local readonly return select
        """,
      beforeFunction: "function"))
}
