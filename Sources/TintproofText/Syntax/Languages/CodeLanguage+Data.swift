extension CodeLanguage {
  /// JSON, with or without comments.
  public static let json: CodeLanguage = CodeLanguage(
    "JSON", aliases: "jsonc json5 jsonl ndjson geojson ipynb webmanifest",
    fileNames: ".swift-format Package.resolved Pipfile.lock composer.lock flake.lock",
    grammar: Grammar(
      features: .quotedKeys,
      regions: [
        .lineComment("//"),
        .blockComment(),
        .string("\"", .line),
        .string("'", .line),
      ],
      constants: "false null true"))

  /// YAML.
  public static let yaml: CodeLanguage = CodeLanguage(
    "YAML", aliases: "yml",
    fileNames: ".clang-format .clang-tidy CITATION.cff",
    grammar: Grammar(
      family: .yaml, features: .quotedKeys,
      regions: [.string("\"", .file), .string("'", .file, escape: .doubling)],
      constants: "false False FALSE true True TRUE null Null NULL ~ .inf -.inf .nan"))

  /// TOML.
  public static let toml: CodeLanguage = CodeLanguage(
    "TOML",
    fileNames: "Cargo.lock Pipfile poetry.lock uv.lock",
    grammar: Grammar(
      family: .toml, features: .quotedKeys,
      regions: [
        .lineComment("#"),
        .string("\"\"\"", .file),
        .string("'''", .file, escape: .none),
        .string("\"", .line),
        .string("'", .line, escape: .none),
      ],
      constants: "false inf nan true"))
}
