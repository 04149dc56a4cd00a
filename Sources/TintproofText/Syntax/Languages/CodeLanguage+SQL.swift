extension CodeLanguage {
  /// SQL.
  public static let sql: CodeLanguage = CodeLanguage(
    "SQL", aliases: "psql pgsql postgres postgresql mysql sqlite",
    grammar: Grammar(
      features: [.ignoresCase, .dollarQuotes],
      regions: [
        .lineComment("--"),
        .blockComment(),
        .string("'", .file, escape: .doubling),
        SyntaxRegion(kind: .property, open: "\"", close: "\"", extent: .line),
        SyntaxRegion(kind: .property, open: "`", close: "`", extent: .line),
      ] + SyntaxRegion.string("'", .file).prefixed("e"),
      keywords: """
        add all alter analyze and any as asc begin between by cascade case cast check collate
        column commit conflict constraint create cross declare default delete desc distinct do
        drop else end except execute exists explain fetch filter for foreign from full function
        grant group having if ilike in index inner insert intersect into is join key lateral left
        like limit materialized not nothing offset on or order outer over partition primary
        procedure recursive references rename replace returning returns revoke right rollback
        select set table then to transaction trigger truncate union unique update using values
        view when where window with
        elsif loop perform raise return while
        """,
      contextualKeywords: "database extension language schema sequence type",
      constants: "false null true",
      types: """
        bigint bigserial blob boolean bytea char date decimal double float int integer interval
        json jsonb numeric real serial smallint text timestamp timestamptz uuid varchar
        """,
      beforeBody: "as do"))
}
