import TestSupport
import Testing
import Tintproof
import TintproofFormats
import TintproofLibc

@Suite struct TokenLayoutTests {
  private static let resolver: String = """
    {'resolutionOrder':[{'$ref':'#/sets/base'},{'$ref':'#/modifiers/theme'},
      {'type':'modifier','name':'brand','default':'plain',
       'contexts':{'loud':[{'primary':<#d00000>}],'plain':[]}}],
     'sets':{'base':{'sources':[{'ink':<#123456>,'primary':<{ink}>}]}},
     'modifiers':{'theme':{'contexts':{'light':[],'dark':[{'ink':<#abcdef>}]}}}}
    """

  @Test(arguments: [
    ["a.json": resolver],
    ["a.json": "{'light':{'primary':<#123456>},'dark':{'primary':<#abcdef>}}"],
    ["a.json": "{'primary':{'value':'#123456','darkValue':'#abcdef'}}"],
    [
      "a.json": """
      {'bg':{'light':<#fff>,'dark':<#000>},'primary':{'light':<#123456>,'dark':<#abcdef>}}
      """
    ],
    ["base.json": "{'ink':<#123456>,'primary':<{ink}>}", "dark.json": "{'ink':<#abcdef>}"],
    ["light.json": "{'primary':<#123456>}", "dark.json": "{'primary':<#abcdef>}"],
    [
      "a.json": """
      {'core':{'primary':<{ink}>},'one':{'ink':<#123456>},'two':{'ink':<#abcdef>},'$themes':[
       {'name':'Day','selectedTokenSets':{'core':'source','one':'enabled','two':'disabled'}},
       {'name':'Night','selectedTokenSets':{'core':'source','two':'enabled'}}]}
      """
    ],
    [
      "a.json": """
      {'meta':{'variableCollections':{'c':{'modes':[{'modeId':'1','name':'Light'},
        {'modeId':'2','name':'Dark'}]}},
       'variables':{'x':{'id':'x','name':'raw/ink','resolvedType':'COLOR','valuesByMode':{'1':'#123456'}},
        'y':{'id':'y','name':'Color/Primary','resolvedType':'COLOR','valuesByMode':{
         '1':{'type':'VARIABLE_ALIAS','id':'x'},'2':{'r':0.6706,'g':0.8039,'b':0.9373,'a':1}}}}}}
      """
    ],
  ])
  func findsLightAndDark(files: [String: String]) throws {
    let theme = try ThemeImporter().tokens(files: files).theme
    #expect([theme.light[.primary], theme.dark[.primary]] == ["#123456", "#abcdef"])
  }

  @Test func schemeChooses() throws {
    let loud = try ThemeImporter(scheme: "Loud").tokens(Self.resolver).theme
    #expect(loud.dark[.primary] == "#d00000")
    #expect(try ThemeImporter(scheme: "dark").tokens(Self.resolver).theme.appearances == [.dark])
    let refusal = tokenRefusal { try ThemeImporter(scheme: "quiet").tokens(Self.resolver) }
    #expect(refusal.contains(#""loud", "plain""#))
  }

  @Test(arguments: ["../outside.json", "link.txt"])
  func staysInsideTheFolder(reference: String) throws {
    let folder = try TemporaryFolder()
    let outside = try folder.write("outside.json", "{'primary':<#123456>}".asTokenJSON)
    let text = "{'resolutionOrder':[{'type':'set','sources':[{'$ref':'\(reference)'}]}]}"
    let file = try folder.write("in/a.json", text.asTokenJSON)
    #expect(symlink(outside, folder.path + "/in/link.txt") == 0)
    for path in [file, folder.path + "/in"] {
      let refusal = tokenRefusal { try ThemeImporter().importTheme(at: [path]) }
      #expect(refusal.contains("outside the folder given"))
    }
  }
}
