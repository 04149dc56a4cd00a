import Testing
import TintproofText

struct DataHighlightingTests {
  @Test func jsonKeysAndComments() {
    expectHighlighting(
      .json,
      #"""
      { p‹"a\""› : [s‹"//"›, n‹1e+3›, n‹null›], c‹/* one›
      c‹two */› p‹"b"›: n‹true› } c‹// end›
      """#)
  }

  @Test func yamlKeysAndValues() {
    expectHighlighting(
      .yaml,
      """
      o‹---›
      p‹on›: it's a#b c‹# why›
      p‹"a b"›: t‹&base› [n‹-1.5›, 1.2.3, { p‹c›: n‹true› }, s‹'it''s'›]
      p‹list›:
        o‹-› p‹url›: http://example.com:80
          p‹text›: one
            "two
          p‹next›: s‹"one›
      s‹      # two"›
      """)
  }

  @Test func yamlBlockScalars() {
    expectHighlighting(
      .yaml,
      """
      o‹-› p‹run›: o‹|-› c‹# why›
          s‹a: "b›

            s‹# c›
         c‹# d›
        p‹"empty"›: o‹>›
        p‹stated›: o‹|2›
             s‹a›
          s‹b›
      o‹-› o‹|›
       s‹a›
      o‹-› n‹1›
      """)
  }

  @Test func unclosedYAMLEndsAtTheNextKey() {
    expectHighlighting(
      .yaml,
      """
      p‹a›: s‹"one›
      p‹b›: [n‹1›,
      p‹c›: x, y
      """)
  }

  @Test func tomlTablesAndKeys() {
    expectHighlighting(
      .toml,
      #"""
      t‹[[target.'a]b'.bin]]› c‹# why›
      p‹serde.features› o‹=› [
        [n‹1›, n‹true›], { p‹1-a› o‹=› n‹1979-05-27T07:32:00Z›, p‹"b"› o‹=› s‹'\'› },
      ]
      t‹[package]›
      """#)
  }

  @Test func tomlMultiLineStrings() {
    expectHighlighting(
      .toml,
      #"""
      p‹a› o‹=› s‹"""›
      s‹[b] \""" "c""""› c‹# d›
      p‹e› o‹=› s‹'''\'''›
      """#)
  }
}
