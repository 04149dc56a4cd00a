import Testing
import Tintproof
import TintproofFormats

struct Base16Tests {
  typealias Fixtures = EditorFixtures

  @Test(arguments: [
    (Fixtures.base16, [0, 8, 11, 10, 13, 14, 12, 5, 3, 8, 11, 10, 13, 14, 12, 7]),
    (Fixtures.base24, [0, 8, 11, 10, 13, 14, 12, 5, 3, 18, 20, 19, 22, 23, 21, 7]),
  ])
  func mapsSlots(text: String, ansi: [Int]) throws {
    let theme = try Fixtures.imported(text).theme
    let roles: [ColorRole] = [.background, .surface, .selection, .textMuted, .text]
    #expect(theme.ansi.dark?.map(\.description) == ansi.map { "#" + Fixtures.slots[$0] })
    #expect(roles.map { "\(theme.dark[$0])" } == [0, 1, 2, 4, 5].map { "#" + Fixtures.slots[$0] })
    #expect(theme.appearances == [.dark] && theme.name == "Plum")
  }

  static let spellings: [String] = [
    "scheme: Plum # old\nauthor: A (http://a.example)\n" + Fixtures.lines { "\($0): \($1) #c\n" },
    "%YAML 1.2\n---\nscheme: 'Plum'\r\n" + Fixtures.lines { "\($0): '\($1)'\r\n" } + "...\n",
    "\u{feff}name: \"\\x50l\\u0075m\"\npalette:\n" + Fixtures.lines { "\t\($0): #\($1)\n" },
    "name: >-\n  Plum\nabout: |\n  base00: \"it's\n\n  x\n" + Fixtures.lines { "\($0): 0x\($1)\n" },
    "name:\n  Plum\ntags:\n- a\npalette: {" + Fixtures.lines { "\($0): \"\($1)\", " } + "}",
    "name: Plum\n" + Fixtures.lines { "x\($0): &\($0) !!str \($1)\n\($0.lowercased()): *\($0)\n" },
    "```yaml\n" + Fixtures.base16 + "```\n",
    "// JSON\n{\"scheme\":\"Plum\"," + Fixtures.lines { "\"\($0)\":\"\($1)\"," } + "}",
    "{\"name\":\"Plum\",\"palette\":{" + Fixtures.lines { "\"\($0)\":\"#\($1)\"," } + "}}",
  ]

  @Test(arguments: spellings)
  func readsEverySpellingAlike(text: String) throws {
    #expect(try Fixtures.imported(text) == Fixtures.imported(Fixtures.base16))
  }

  @Test(arguments: [
    ("system: base16\nbase00: \"1e1023\nbase01: \"#281a2e\"\n", "never closed", 2),
    ("scheme: A\nbase00: 1e1\n", "not an opaque colour", 2),
    ("scheme: A\nbase00: # none\n", "base00 has no colour", 2),
    ("scheme: A\nbase00: 1e1023\n", "no base01, base02, base03, base04 and 11 more", 2),
    (Fixtures.base16 + "  base00: ffffff\n", "written twice", 20),
    ("scheme: A\n" + String(repeating: " b\n", count: 10_000), "limited to 10000", 10_001),
    ("{\"base05\": \"e4dcea\",\n\"base06\": \"efe9f3\"", "ends before", 1),
    ("scheme: A\nx: " + String(repeating: "[", count: 99), "64 levels", 2),
  ])
  func refuses(text: String, cause: String, line: Int) throws {
    let finding = try #require(Fixtures.refusal(text))
    #expect(finding.message.contains(cause) && finding.location?.line == line, "\(finding)")
  }
}
