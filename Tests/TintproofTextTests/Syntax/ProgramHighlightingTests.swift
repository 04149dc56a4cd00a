import Testing
import TintproofText

struct ProgramHighlightingTests {
  @Test func swiftDeclarations() {
    expectHighlighting(
      .swift,
      """
      p‹@MainActor› k‹func› f‹push›(to region: t‹Set›<t‹Int›>?) k‹async› o‹->› t‹Bool› {
        k‹let› open o‹=› f‹find›(for: .default, n‹1.5e-3›, n‹0›..<n‹0xFE›-n‹1›, pair.0.1, n‹nil›)
      k‹#if› DEBUG
      k‹open› k‹class› t‹API› { k‹var› größe: t‹Int› { k‹get› k‹set› } }
      """)
  }

  @Test func swiftCommentsNest() {
    expectHighlighting(
      .swift,
      """
      a c‹/* one /* two */›
      c‹still " */› b c‹// "end›
      """)
  }

  @Test func swiftStrings() {
    expectHighlighting(
      .swift,
      ###"""
      s‹"a \" ›o‹\(›f‹name›(s‹")"›)o‹)›s‹ \\(b)"› c
      s‹##"a "# \(b) \#(c) ›o‹\##(›do‹)›s‹\"##› e
      s‹"""›
      s‹  " // ›o‹\(›a c‹/* ) */›o‹)›s‹ \"""›
      s‹  """› b o‹=› s‹#/a/"b/#›
      s‹#"""""#› o‹+› s‹#/unclosed›
      f‹reduce›(n‹1›, /) o‹/› n‹2›
      """###)
  }

  @Test func goStrings() {
    expectHighlighting(
      .go,
      #"""
      k‹func› f‹read›(path t‹string›) t‹error› { s o‹:=› s‹`C:\›
      s‹// "a" \`› o‹+› s‹'"'› c‹/* /* */› }
      """#)
  }

  @Test func rustLifetimesAndCharacters() {
    expectHighlighting(
      .rust,
      #"""
      k‹fn› f‹first›<t‹'a›>(s: &t‹'static› t‹str›) { [s‹'a'›, s‹'é'›, s‹'\''›, s‹b'"'›, s‹'"'›] }
      """#)
  }

  @Test func rustStringsAndMacros() {
    expectHighlighting(
      .rust,
      #"""
      #[p‹derive›(t‹Debug›)] f‹println›!(s‹"one›
      s‹two"›, s‹r"\"›, s‹br##"a "#›
      s‹b"##›, r#k‹type›); c‹/* /* */ */› a!=b
      """#)
  }

  @Test func pythonStrings() {
    expectHighlighting(
      .python,
      #"""
      p‹@cache›
      k‹def› f‹load›(a=s‹Rb'\''›, b=s‹""›): c‹# it's›
          s‹'''one " ' ''›
      s‹    # two'''› o‹+› s‹"a\›
      s‹b"› k‹if› s‹"{c}"› k‹else› n‹None›
      """#)
  }

  @Test func pythonFormattedStrings() {
    expectHighlighting(
      .python,
      #"""
      s‹f"{{a}} ›o‹{›b[s‹"c"›]o‹}›s‹ ›o‹{›ns‹:#x›o‹}›s‹ ›o‹{›ns‹:'>›o‹{›width}o‹}›s‹"› d
      s‹rf'\›o‹{›a[n‹1›:]o‹}›s‹'›
      """#)
  }

  @Test func pythonSoftKeywords() {
    expectHighlighting(
      .python,
      """
      match o‹=› re.f‹match›(a)
      k‹match› command:
      """)
  }

  @Test func javaScriptTemplates() {
    expectHighlighting(
      .javaScript,
      #"""
      s‹`a \${b} ›o‹${›f‹f›({ c: s‹`›o‹${›do‹}›s‹}`› })o‹}›
      s‹// e`› f
      """#)
  }

  @Test func javaScriptSlashes() {
    expectHighlighting(
      .javaScript,
      #"""
      a o‹=› s‹/["/]\//gi›.f‹test›(b) o‹/› c o‹/› d
      k‹return› s‹/'/›
      i++ o‹/› a[n‹0›] o‹/› b.return o‹/› n‹2›
        o‹/› c o‹/› d
      <a b={c} /><i></i><b></b>
      """#)
  }

  @Test func typeScriptWords() {
    expectHighlighting(
      .typeScript,
      """
      k‹type› t‹ID› o‹=› { type: t‹string›, class: t‹Plan› }
      a! o‹/› b o‹/› c
      """)
  }

  @Test func cDirectives() {
    expectHighlighting(
      .c,
      #"""
      k‹#  include› s‹<sys//types.h>› c‹// why›
      k‹#define› f‹NAME›(x) \
        #x s‹"a\›
      s‹b"›
      c‹// one \›
      c‹two›
      k‹struct› t‹plan› *p o‹=› f‹make›(n‹1'000›, s‹L'"'›, n‹NULL›);
      """#)
  }

  @Test func sqlBodiesAreCode() {
    expectHighlighting(
      .sql,
      """
      k‹CREATE› k‹FUNCTION› f‹one›() k‹AS›
      s‹$body$›
        k‹BEGIN› k‹RETURN› s‹$$a 1$$›; k‹END›s‹$body$›;
      k‹DO› s‹$$› k‹SELECT› n‹1› s‹'it $$›; k‹SELECT› s‹$$SELECT 1$$›
      """)
  }

  @Test func sqlWordsAndQuotes() {
    expectHighlighting(
      .sql,
      #"""
      k‹Select› f‹count›(*), p‹"it's"›, t.order k‹FROM› t k‹where› a o‹=› s‹'it''s \'› c‹-- it's›
      s‹E'\''› o‹||› s‹'one›
      s‹-- two'›::t‹TEXT›, $1, s‹$a$ ' $$›
      s‹$b$ $a$› k‹is› n‹NULL›
      """#)
  }
}
