import TestSupport
import Testing
import Tintproof
import TintproofFormats

struct CSSCascadeTests {
  static let red: Color = "#ff0000"
  static let blue: Color = "#0000ff"

  @Test(arguments: [
    ":root { --x: red } .dark { --x: blue }",
    ":root { --x: blue } .light { --x: red }",
    "html.dark { --x: blue } :root { --x: red }",
    ":root, .light-theme { --x: red } :is(.dark, .dark-theme) { --x: blue }",
    ":root { --x: red } .sl-theme-dark { --x: blue }",
    ":root { --x: red } [data-bs-theme=dark] { --x: blue }",
    ":root { --x: red } [data-color-mode='dark' i] { --x: blue }",
    ":host { --x: red } :host([data-theme=dark]) { --x: blue }",
    ":root { --x: blue } :root:not(.dark) { --x: red }",
    ":root { --x: red } @media (prefers-color-scheme: dark) { :root { --x: blue } }",
    ":ROOT { --x: RED; @MEDIA Screen AND (Prefers-Color-Scheme:DARK) { --x: BLUE } }",
    ":root { --x: blue } @media not all and (prefers-color-scheme: dark) { :root { --x: red } }",
    ":root { --x: red; &.dark { --x: blue } }",
    "body { --x: red } .dark body { --x: blue }",
    "@theme { --color-*: initial; --x: red } @layer base { :root { @variant dark { --x: blue } } }",
    ":root { color-scheme: light dark; --x: light-dark(red, blue) }",
    ":root { --l: initial; --d: ; --x: var(--l, red) var(--d, blue) } .dark { --l: ; --d: initial }",
    """
    @plugin "daisyui/theme" { name: "night"; prefersdark: true; --x: blue }
    @plugin "daisyui/theme" { name: "day"; default: true; --x: red }
    """,
  ])
  func lightAndDark(css: String) throws {
    let imported = try importingX(css)
    #expect(imported.primaries == [Self.red, Self.blue])
    #expect(!imported.warnings.contains { $0.location != nil })
  }

  @Test(arguments: [
    ":root { --x: blue; --x: red }",
    ":root { --x: red } html { --x: blue }",
    "html { --x: red } :where(:root) { --x: blue }",
    "html { --x: red ! IMPORTANT } :root { --x: blue }",
    "html { --x: red } @layer a { :root { --x: blue } }",
    "@layer a, b; @layer b { html { --x: red } } @layer a { :root { --x: blue } }",
    "@layer a { html { --x: red !important } } :root { --x: blue !important }",
    "@layer a { html { --x: red } } @layer a.b { :root { --x: blue } }",
    "body { --x: red } :root { --x: blue !important }",
    ":root { --x: var(--y); --y: red } body { --y: blue }",
    ":root { --x: red } body { --x: inherit }",
    ":root { --x: red } .card, .btn-dark, .dark .card, :root:hover, a { --x: blue }",
    ":root { --x: red; .card { --x: blue } }",
    ":root { --x: red; --X: blue }",
    ":root { --x: red } @media print, (min-width: 40em), (color-gamut: p3) { :root { --x: blue } }",
    ":root { --x: blue } @supports (color: oklch(0 0 0)) { :root { --x: red } }",
    ":root { --x: red } @supports not (color: oklch(0 0 0)) { :root { --x: blue } }",
    ":root { --x: red } @keyframes a { to { --x: blue } }",
    "@property --x { syntax: '<color>'; initial-value: red }",
    ":root { --x: red; /* --x: blue; */ content: '; --x: blue'; --u: url(a;--x:blue) }",
    #":root { --\78: red }"#,
  ])
  func theWinnerIsABrowsers(css: String) throws {
    #expect(try importingX(css).primaries == [Self.red, Self.red])
  }

  /// The order of rules matters only between those of equal weight.
  @Test func shufflingRulesOfDifferentWeightChangesNothing() throws {
    var generator = SeededGenerator(seed: 21)
    let weakestFirst = [
      "@layer a { :root { --x: X } }", ":where(html) { --x: X }", "html { --x: X }",
      ":root { --x: X }", "html:root { --x: X }", "html { --x: X !important }",
    ]
    for count in 2...weakestFirst.count {
      let rules = weakestFirst.prefix(count).enumerated().map {
        $1.replacing("X", with: $0 == count - 1 ? "red" : "blue")
      }
      #expect(try importingX(rules.shuffled(using: &generator).joined()).primaries[0] == Self.red)
    }
  }

  @Test func whatIsIgnoredOrOverriddenIsReported() throws {
    let imported = try importingX(
      """
      :root { --x: green; --radius: 4px; --x-rgb: 0, 0, 255 }
      .dark { --x: blue }
      .card { --x: teal }
      :root { --x: red }
      """)
    #expect(imported.primaries == [Self.red, Self.red])
    for part in [#"under ".card""#, "--x: green", #"not a colour: "--radius""#, "--x-rgb"] {
      #expect(imported.notes.contains { $0.contains(part) }, "\(part)")
    }
    #expect(imported.warnings.contains { $0.message.contains(#"the dark value of "--x""#) })
  }

  static let themes = """
    :where(:root) { --x: red }
    @media (prefers-color-scheme: dark) { :root:not([data-theme]) { --x: blue } }
    [data-theme=moss] { --x: green } .theme-sea { --x: teal } .theme-sea.dark { --x: aqua }
    .app { --x: purple }
    """

  @Test(
    arguments: [
      (nil, ["#ff0000", "#0000ff"]), ("dark", ["#0000ff"]), ("Moss", ["#008000", "#008000"]),
      ("sea,light", ["#008080"]), (".app,light", ["#800080"]),
    ] as [(String?, [Color])])
  func schemeChoosesAThemeOrAMode(scheme: String?, expected: [Color]) throws {
    #expect(try importingX(Self.themes, scheme: scheme).primaries == expected)
  }

  @Test func theThemesAreNamedWhereOneIsNeeded() throws {
    let names = #""moss", "sea""#
    #expect(try importingX(Self.themes).notes.contains { $0.hasSuffix(names) })
    #expect(tokenRefusal { try importingX(Self.themes, scheme: "sky") }.contains(names))
    let named = ".theme-moss { --y: green } .theme-sea { --y: teal }"
    #expect(tokenRefusal { try ThemeImporter().css(named) }.contains(names))
    #expect(tokenRefusal { try importingX(named + ":root { --x: var(--y) }") }.contains(names))
  }

  @Test(arguments: [
    (":root { --background: #111; --primary: #8ab8f0 }", Appearance.dark),
    (".dark { --primary: #8ab8f0 }", .dark),
    (":root { color-scheme: dark; --primary: light-dark(red, #8ab8f0) }", .dark),
    (":root { --background: #fff; --primary: #0b5cad }", .light),
  ])
  func oneMode(css: String, mode: Appearance) throws {
    let imported = try ThemeImporter().css(css)
    #expect(imported.theme.appearances == [mode])
    #expect(imported.primaries == [mode == .dark ? "#8ab8f0" : "#0b5cad"])
  }
}
