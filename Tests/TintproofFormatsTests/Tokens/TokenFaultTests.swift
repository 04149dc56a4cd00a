import TestSupport
import Testing
import Tintproof
import TintproofFormats

/// What is ignored or contradictory is reported, and only a fault that a role needs is refused.
@Suite struct TokenFaultTests {
  private static let brand: String = "{'primary':<#3366cc>}"

  @Test(arguments: [
    ("'a':{'type':'string','value':'none','b':{'value':1}}", "both a token and a group"),
    ("'a':{'$type':'number','$extends':'{gone}'}", "not a group"),
    ("'a':{'$type':'number','$ref':'gone.json'}", "gone.json"),
    ("'a':{'$extends':'{b}'},'b':{'$extends':'{a}'}", "circle"),
    ("'error':'#ff0000'", #""error" was ignored"#),
    ("'error':{'$Value':'#ff0000'}", #""error.$Value" was ignored"#),
    ("'error':{'$type':'other','$value':'#ff0000'}", #"its type is "other""#),
    ("'a':<#000>,'a':<#111>", "defined twice"),
    ("'a':{'$value':'#000','value':'#111'}", "several values"),
    ("'a':{'$value':'#000','alpha':20}", "outside 0 to 1"),
    ("'a':{'$value':'#000','mix':{'weight':0.2}}", #"non-standard "mix""#),
    ("'a':{'$value':'#000','$extensions':{'mode':{'print':'#111'}}}", #""print""#),
    (
      "'a':{'$value':'#000','$extensions':{'studio.tokens':{'modify':{'type':'darken'}}}}",
      "no value"
    ),
    ("'a':{'$value':{'colorSpace':'hsl','components':[220,0.6,0.5]}}", "look like fractions"),
    (
      "'a':{'$value':{'colorSpace':'srgb','components':[1,0,0],'hex':'#00f'}}",
      "took the components"
    ),
    (
      "'a':{'$value':{'colorSpace':'srgb','components':[1,0,0],'hex':'#0'}}", "hex that was ignored"
    ),
  ])
  func notesWhatNoRoleNeeds(members: String, note: String) throws {
    let imported = try ThemeImporter().tokens("{'primary':<#3366cc>,\(members)}")
    #expect(imported.theme.light[.primary] == "#3366cc")
    #expect(imported.notes.contains { $0.contains(note) }, "\(imported.notes)")
  }

  @Test(arguments: [
    "'hsl','components':[220,0.6,0.5]", "'hwb','components':[220,0.2,0.2]",
    "'srgb','components':[51,102,204]", "'oklch','components':[53.2,0.168,262.3]",
    "'srgb','components':[0.2,0.4]", "'cmyk','components':[0.75,0.5,0,0.2]",
  ])
  func takesTheHexWhenTheComponentsAreWrong(space: String) throws {
    // The note on a token in use is shown however many others there are.
    let others = (0..<20).map { "'x\($0)':'#000'," }.joined()
    let imported = try ThemeImporter().tokens(
      "{\(others)'primary':{'$value':{'colorSpace':\(space),'hex':'#3366cc'}}}")
    #expect(imported.theme.light[.primary] == "#3366cc")
    #expect(imported.notes.contains { $0.hasPrefix(#""primary" "#) && $0.contains("hex") })
  }

  @Test func notesABrokenFileWithNoColours() throws {
    let imported = try ThemeImporter().tokens(files: ["a.json": Self.brand, "gaps.json": "{'a':"])
    #expect(imported.notes.contains { $0.contains(#"skipped "gaps.json""#) })
    #expect(!imported.warnings.contains { $0.message.contains("gaps.json") })
  }

  @Test(arguments: [
    ["a.json": brand, "more.json": "{'error':<#f00>"],
    ["a.json": "{'resolutionOrder':[{'sources':[\(brand),{'$ref':'more.json'}]}]}"],
  ])
  func warnsOfAnUnreadFileThatMayHoldColours(files: [String: String]) throws {
    let imported = try ThemeImporter().tokens(files: files)
    #expect(imported.warnings.contains { $0.message.contains("more.json") })
  }

  @Test(arguments: [
    ["a.json": "{'primary':<{ink}>}", "b.json": "{'ink':<#000>"],
    ["a.json": "{'gap':<4px>}", "b.json": "{'primary':<#000>"],
    ["b.json": "{'primary':<#000>"],
    ["light.json": brand, "dark.json": "{'primary':<#abcdef>"],
    ["a.json": brand, "$themes.json": "[{"],
  ])
  func refusesForABrokenFileThatIsNeeded(files: [String: String]) throws {
    let error = try #require(throws: ImportError.self) { try ThemeImporter().tokens(files: files) }
    #expect((error.finding.message + (error.finding.help ?? "")).contains("ends before its JSON"))
  }

  @Test(arguments: ["a.json5", "a.json", "A.JSON5"])
  func readsJSON5(name: String) throws {
    let text = "// brand\n{color: {primary: {value: '#0055aa', alpha: +1.,},},}"
    let folder = try TemporaryFolder()
    for path in [try folder.write(name, text), folder.path] {
      #expect(try ThemeImporter().importTheme(at: [path]).theme.light[.primary] == "#0055aa")
    }
  }

  @Test(arguments: [(nil, "#aabbff", "#000000"), ("light,dark-dimmed", "#8899dd", "#222222")])
  func readsPrimersLayout(scheme: String?, primary: String, page: String) throws {
    let files = [
      "base/light/light.json5": "{ink:<#123456>,page:<#fff>}",
      "base/dark/dark.json5": "{ink:<#abcdef>,page:<#000>}",
      "base/dark/dark.dimmed.json5": "{page:<#222>}",
      "roles.json5": """
      {background:<{page}>,primary:{$value:'{ink}',$extensions:{'org.primer.overrides':
       {dark:{$value:'#aabbff'},'dark-dimmed':'#8899dd','light-high-contrast':'#001133'}}}}
      """,
    ]
    let theme = try ThemeImporter(scheme: scheme).tokens(files: files).theme
    #expect(theme.light[.primary] == "#123456")
    #expect([theme.dark[.primary], theme.dark[.background]].map(\.description) == [primary, page])
  }

  @Test func refusesManyAliasesOfACostlyValue() throws {
    let sums = (0..<6).map { "'n\($0 + 1)':<{n\($0)} + {n\($0)}>," }.joined()
    let users = (0..<40).map { "'t\($0)':{'$value':'#000','alpha':'{n6}'}," }.joined()
    let zero = "0" + String(repeating: "+0", count: 450)
    let error = try #require(throws: ImportError.self) {
      try ThemeImporter().tokens("{'n0':<\(zero)>,\(sums)\(users)'primary':<#3366cc>}")
    }
    #expect(error.finding.code == .limit)
  }

  @Test func readsFigmaVariablesThatShareAName() throws {
    let text = """
      {'variables':[
       {'id':'y','name':'primary','type':'COLOR','valuesByMode':{'1':{'type':'VARIABLE_ALIAS','id':'x'}}},
       {'id':'x','name':'primary','type':'COLOR','valuesByMode':{'1':'#123456'}}]}
      """
    #expect(try ThemeImporter().tokens(text).theme.light[.primary] == "#123456")
  }
}
