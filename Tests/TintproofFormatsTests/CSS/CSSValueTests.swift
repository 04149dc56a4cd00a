import Testing
import Tintproof
import TintproofFormats

struct CSSValueTests {
  @Test(
    arguments: [
      ("--x: 210 50% 40%", "#336699"), ("--x: 210deg, 50%, 40%", "#336699"),
      ("--x: 51, 102, 153", "#336699"), ("--x: 51 102 153", "#336699"),
      ("--x: 62.8% 0.2577 29.23", "#ff0000"), ("--x: 0 0% 0% / 60%", "#666666"),
      ("--x: 210 50 40; color: hsl(var(--x))", "#336699"),
      ("--h: 210; --s: 50%; --x: hsl(var(--h) var(--s) calc((30% - 10%) * 2))", "#336699"),
      ("--c: 0, 0, 0; --x: rgba(var(--c), .6)", "#666666"),
      ("--x: var(--none, var(--nor, #369))", "#336699"),
      ("--a: var(--b, red); --b: var(--a, red); --x: var(--a, #369)", "#336699"),
      ("--x: color-mix(in srgb, #000 60%, #fff)", "#666666"),
      ("--x: color-mix(in srgb, #000 30%, #000 30%)", "#666666"),
      ("--x: color-mix(in oklab, #000 60%, transparent)", "#666666"),
      ("--x: color-mix(in hsl, red, lime)", "#ffff00"),
      ("--x: color-mix(in hsl longer hue, red, lime)", "#0000ff"),
      ("--x: --alpha(#000 / 60%)", "#666666"),
      ("--x: rgb(from #369 b g r)", "#996633"),
      ("--x: hsl(from red calc(h + 240) s clamp(10, l, 20))", "#000066"),
    ] as [(String, Color)])
  func colors(declarations: String, expected: Color) throws {
    #expect(try importingX(":root { \(declarations) }").primaries[0] == expected)
  }

  static let faults = [
    ("var(--none)", #""--none" is not set"#), ("var(--x, red)", "depends on itself"),
    ("#12345", "not 5"), ("0.5 0.4 0.9", "which colour function"),
    ("light-dark(red)", "two colours"), ("color-mix(in srgb, red 120%, blue)", "0% to 100%"),
    ("theme(colors.blue.600)", "not supported"),
    ("hsl(from red h s calc(l + 10%))", "does not work out"),
    ("rgb(calc(1 / 0) 0 0)", "does not work out"),
  ]

  @Test(arguments: faults)
  func aFaultMattersOnlyIfARoleNeedsIt(value: String, cause: String) throws {
    let refusal = tokenRefusal { try importingX(":root { --x: \(value) }") }
    #expect(refusal.contains(cause) && refusal.contains("sheet:2:14"))
    let imported = try ThemeImporter().css(":root { --primary: #369; --x: \(value) }")
    #expect(imported.primaries[0] == "#336699")
    #expect(imported.notes.contains { $0.contains("--x") })
  }

  @Test func anAliasOfNothingIsANote() throws {
    let alias = "@theme inline { --color-destructive: var(--destructive) }"
    let imported = try ThemeImporter().css(alias + ":root { --primary: #369 }")
    #expect(imported.notes.contains { $0.hasSuffix(#"not set: "--color-destructive""#) })
    #expect(tokenRefusal { try ThemeImporter().css(alias) }.contains("only aliases"))
  }

  @Test func longChainsAndDoublingValuesEnd() throws {
    let chain = (0..<200).map { "--v\($0): var(--v\($0 + 1));" }.joined()
    let refusal = tokenRefusal { try importingX(":root { --x: var(--v0); \(chain) --v200: red }") }
    #expect(refusal.contains("limit of 64"))
    let doubling = (0..<50).map { "--v\($0): var(--v\($0 + 1)) var(--v\($0 + 1));" }.joined()
    #expect(try importingX(":root { --x: red; \(doubling) --v50: a }").primaries[0] == "#ff0000")
  }
}
