import Testing
import Tintproof
import TintproofFormats

struct ExportTemplateTests {
  func fill(_ text: String, _ theme: Theme = .forest, _ mode: Appearance? = nil) throws -> String {
    try ExportTemplate(text).filled(with: theme, appearance: mode).text
  }

  @Test(arguments: [
    ("{{\u{a0}id\u{a0}| upper }}\u{a0}", "FOREST\u{a0}"),
    ("a } b }} é", "a } b }} é"), ("{{id}} {{ level }} {{ mode }}", "forest AA dark"),
    (#"{{ "{{" }} {{{ id }}}"#, "{{ {forest}"), ("a\r\nb\r\n", "a\nb\n"), ("\u{feff}a", "a"),
    ("a\n  {{# one\ntwo }}  \n{{ # three }}\nb {{#four}}\n", "a\nb \n"),
    ("{{#1d1f21 | hex}}", "1d1f21"),
    ("{{ for m in modes }}\n{{ m }} {{ isDark }}\n{{ end }}\n", "light false\ndark true\n"),
    (
      "{{ for n in 7 8 }}{{ loop.index }}:{{ n }}{{ if loop.isLast | not }},{{ end }}{{ end }}",
      "0:7,1:8"
    ),
    ("{{ if isLight }}a{{ else }}b{{ end }}{{ if hasLight }}c{{ end }}", "bc"),
    ("{{ let x = 1 }}{{ for n in 2 3 }}{{ x }}{{ let x = n }}{{ x }}{{ end }}{{ x }}", "12131"),
    ("{{ let a = 1 2 }}{{ let b = a 3 }}{{ b.2 }}", "3"),
  ])
  func fills(template: String, expected: String) throws {
    #expect(try fill(template) == expected)
  }

  @Test func rolesFollowTheMode() throws {
    let light = Theme.forest.light[.text]
    let dark = Theme.forest.dark[.text]
    let template = "{{ for m in modes }}{{ text }} {{ end }}{{ text }} {{ light.text }}"
    #expect(try fill(template) == "\(light) \(dark) \(dark) \(light)")
    #expect(try fill(template, .forest, .light) == "\(light) \(light) \(light)")
    #expect(try fill("{{ staging }} {{ ansi.0 }}", .awkward) == "#b197fc #0180fe")
  }

  @Test(arguments: [
    ("a\n{{ primry }}", "2:4", #"mean "primary""#), ("{{ inf }}", "1:4", #"mean "info""#),
    ("é {{ text | hexx }}", "1:13", #"mean "hex""#), ("{{ dark.txt }}", "1:9", #"mean "text""#),
    ("{{ ansi.16 }}", "1:9", "0 to 15"), ("{{ text.hex }}", "1:9", "text | hex"),
    ("{{ text hex }}", "1:9", "no name"), ("{{ text link }}", "1:4", "put |"),
    ("{{ ansi }}", "1:4", "ansi.0"), ("{{ name | rgb }}", "1:11", "primary | rgb"),
    ("{{ text | on }}", "1:11", "on background"), ("{{ text | mix link 2 }}", "1:11", "0.05"),
    ("{{ #12345 }}", "1:4", "not a colour"), ("{{ if text }}{{ end }}", "1:7", "isDark"),
    ("\n\n{{ text\n}}", "3:1", "not closed"), ("{{# a\n{{ text }}", "1:1", "not closed"),
    ("{{ }}", "1:1", "empty"), ("{{ text | }}", "1:9", "filter is missing"),
    ("{{ end }}", "1:4", "no block"), ("{{ if isDark }}", "1:4", "never closed"),
    ("{{ for m in modes }}\n{{ else }}{{ end }}", "2:4", #"no "if""#),
    ("{{ let end = 1 }}", "1:4", "needs a name"), ("{{ for m modes }}", "1:4", "for role in"),
    ("a\nb\0", "2:2", "binary"), ("", "1:1", "empty"),
    ("{{ text | on(selection) }}", "1:11", "no brackets"), ("{{ ansi[4] }}", "1:4", "ansi.4"),
    ("{{ text | mix link 50% }}", "1:20", "0 to 1"), ("{{ foreground }}", "1:4", "such as text"),
    (#"{{ if mode == "dark" }}{{ end }}"#, "1:12", "isDark"),
    ("{{ if isDark }}{{ endif }}", "1:19", "write {{ end }}"),
    ("{% for r in roles %}{{ r.name }}", "1:24", "{{ for role in roles }}"),
    ("{{ text | lighten 0.1 }}", "1:11", "mix, not, oklch, on"),
  ])
  func aMistakeHasAPlaceAndAFix(template: String, place: String, advice: String) throws {
    let finding = try #require(throws: TemplateError.self) { try fill(template) }.finding
    #expect(finding.location.map { "\($0.line):\($0.column)" } == place)
    #expect("\(finding.message) \(finding.help ?? "")".contains(advice))
  }

  static let endless: [String] = [
    String(repeating: "{{ if isDark }}", count: 10_000),
    "{{ let a = 1 2 }}" + String(repeating: "{{ let a = a a a a a a a a }}", count: 4)
      + "{{ for i in a }}{{ for j in a }}" + String(repeating: "x", count: 10_000)
      + "{{ end }}{{ end }}",
    "{{ let a = \"\(String(repeating: "x", count: 1000))\" }}"
      + String(repeating: "{{ let a = a a }}", count: 64),
  ]

  @Test(arguments: endless.indices)
  func refusesEndlessWork(index: Int) throws {
    let error = try #require(throws: TemplateError.self) { try fill(Self.endless[index]) }
    #expect(error.finding.code == .limit)
  }

  @Test func warnsOfATemplateWithNoTags() throws {
    let output = try ExportTemplate("fg = ${text}").filled(with: .forest)
    #expect(output.text == "fg = ${text}" && output.warnings.map(\.code) == [.syntax])
  }

  @Test func warnsOnceWhereNoColourCanPass() throws {
    let template = "{{ for c in ansi }}\n{{ c | on #000 #777 #fff }}{{ end }}"
    let warnings = try ExportTemplate(template).filled(with: .forest).warnings
    #expect(warnings.map(\.location?.line) == [2] && warnings.map(\.code) == [.contrast])
  }
}
