import TestSupport
import Testing
import Tintproof

struct CSSColorTests {
  static let readable: [(String, String)] = [
    ("#D9480F", "#d9480f"), ("d9480f", "#d9480f"), ("123456", "#123456"), ("#f80", "#ff8800"),
    (" \t#f80\r\n", "#ff8800"), ("\u{a0}Teal\u{a0}", "#008080"), ("transparent", "#ffffff"),
    ("#0008", "#777777"), ("rgb(-2, 3, 300)", "#0003ff"), ("rgb(0 0 0 / 10%)", "#e6e6e6"),
    ("RGBA( 1 , 2 , 3 , 2 )", "#010203"), ("rgb(100% 128 none)", "#ff8000"),
    ("rgb(+1e1 .5e1 2E+1)", "#0a0514"), ("rgb(1/* red */2 3/1)", "#010203"),
    ("rgb(50% 50% 50%)", "#808080"), ("rgb(1 2 3 / none)", "#ffffff"),
    ("rgb(1e999 -1e999 0)", "#ff0000"), ("hsl(200grad 100 50)", "#00ffff"),
    ("hsl(-240, 100%, 50%)", "#00ff00"), ("hsl(0 -50% 50%)", "#808080"),
    ("hwb(0 100% 100%)", "#808080"), ("lab(100% 0 0)", "#ffffff"), ("lch(-5 0 0)", "#000000"),
    ("oklch(1.5 0.3 20)", "#ffffff"), ("oklch(0 0.3 20)", "#000000"),
    ("oklch(62.796% 0.25768 29.234DEG)", "#ff0000"), ("color(srgb 100% 0.5 none)", "#ff8000"),
    ("color(xyz 0.95046 1 1.08906)", "#ffffff"), ("color(rec2020 0.5 0.5 0.5)", "#787878"),
    ("color(display-p3-linear 0.2159 0.2159 0.2159)", "#808080"),
  ]

  static let refused: [(String, Int, String)] = [
    ("", 0, "expected a colour"), ("#12", 0, "not 2"), ("#", 0, "not 0"),
    ("#12345g", 6, "\"g\" is not a hex digit"), ("auto", 0, "is not a colour"),
    ("\u{a0}gren", 1, "did you mean"), ("fff", 0, "write \"#fff\""),
    ("0xD9480F", 0, "write \"#d9480f\""), ("currentColor", 0, "no fixed value"),
    ("#fff;", 4, "unexpected \";\""), ("red\u{1b}[2J", 3, "␛"), ("rgb (1 2 3)", 0, "no space"),
    ("rgb(1)", 5, "three values, not 1"), ("rgb(10%, 20, 30%)", 9, "three percentages"),
    ("rgb(1, 2 3)", 9, "commas between all"), ("rgb(1 2 3 4)", 10, "before an alpha"),
    ("rgb(1 / 2 3)", 6, "before an alpha"), ("rgb(1 2 3 / 1 1)", 14, "after the alpha"),
    ("rgb(1, 2, 3,)", 12, "expected a number"), ("rgb(1 2 3", 9, "not closed"),
    ("rgb(none, 2, 3)", 4, "write 0"), ("rgb(1px 2 3)", 5, "not a unit"),
    ("rgb(1deg 2 3)", 4, "only a hue"), ("rgb(nan 0 0)", 4, "expected a number"),
    ("hsl(10% 2% 3%)", 4, "not a percentage"), ("hsl(1, 2, 3)", 7, "needs a %"),
    ("oklch(0.5, 0.1, 3)", 9, "not commas"), ("color(cmyk 1 2 3)", 6, "display-p3"),
    ("var(--brand)", 0, "not an absolute"), ("rgb(from red r g b)", 4, "plain numbers"),
  ]

  @Test(arguments: readable) func reads(text: String, expected: String) throws {
    #expect(try Color(css: text).description == expected)
  }

  @Test(arguments: refused) func refuses(text: String, offset: Int, advice: String) throws {
    let error = try #require(throws: ColorSyntaxError.self) { try Color(css: text) }
    #expect(error.offset == offset)
    #expect(error.message.contains(advice))
  }

  @Test func blendsOverTheBackdropGiven() throws {
    #expect(try Color(css: "rgb(255 0 0 / 0.2)", over: "#0000ff") == "#3300cc")
  }

  @Test func damagedTextIsReadOrRefusedWithinItsBounds() {
    var generator = SeededGenerator(seed: 1)
    let scraps = [
      "1e999", "-", "%", "/", "/*", ",", ")", "(", " ", "none", "é", "\0", "#", "9999999",
    ]
    for (text, _) in Self.readable {
      for _ in 0..<60 {
        var scalars = Array(text.unicodeScalars)
        let start = Int.random(in: 0..<scalars.count, using: &generator)
        let end = min(scalars.count, start + Int.random(in: 0...2, using: &generator))
        scalars.replaceSubrange(
          start..<end, with: scraps.randomElement(using: &generator)!.unicodeScalars)
        do throws(ColorSyntaxError) {
          let alpha = try CSSColor(parsing: String(String.UnicodeScalarView(scalars))).alpha
          #expect((0...1).contains(alpha))
        } catch {
          #expect((0...scalars.count).contains(error.offset))
        }
      }
    }
  }
}
