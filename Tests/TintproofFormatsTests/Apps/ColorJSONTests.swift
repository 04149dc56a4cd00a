import Testing
import Tintproof
import TintproofFormats

@Suite struct ColorJSONTests {
  @Test(arguments: [
    "{'primary':'#635BFF','background':'#ffffff','text':'#0a2540','error':'#df1b41'}",
    "{'name':'Acme','colors':{'primary':'rgb(99 91 255)','text':'black','error':'#df1b41'}}",
    "{'primary':{'50':'#f0f0ff','DEFAULT':'#635bff'}}",
    "{'primary':{'50':'#f0f0ff','500':'#635bff','900':'#101040'}}",
    "{'font':'Inter','gap':'4px','size':'1rem','palette':{'primary':{'main':'#635bff'}}}",
  ])
  func findsTheBrand(text: String) throws {
    let imported = try ThemeImporter().tokens(text)
    #expect(imported.format == .colorJSON)
    #expect(imported.theme.light[.primary] == "#635bff")
  }

  @Test func groupsNameTheModes() throws {
    let theme = try ThemeImporter().tokens(
      "{'light':{'brand':'#0055aa','bg':'#fafafa'},'dark':{'brand':'#88bbff','bg':'#101820'}}"
    ).theme
    #expect([theme.light[.primary], theme.dark[.primary]] == ["#0055aa", "#88bbff"])
  }

  @Test(arguments: [
    "{'version':1,'id':'a','light':{'primary':'#0055aa','text':'#101010','link':'#0055aa'}}",
    "{'extends':'forest','dark':{'primary':'#88bbff','text':'#eeeeee'}}",
    "{'themes':[{'style':{'background':'#101820','text':'#eeeeee','accent':'#88bbff'}}]}",
    "{'name':'a','main':'index.js','color':'#0055aa'}",
    "{'name':'Harbour','vars':{'sea':'#4488ee'},'colors':{'accent':'sea','border':'#303840'}}",
  ])
  func leavesOtherFiles(text: String) {
    #expect(throws: ImportError.self) { try ThemeImporter().tokens(text) }
  }

  @Test func aMistakenThemeIsNotForeign() {
    #expect(
      ImportFormat(detectingIn: Array("{'ligth':{'primary':'#05a'}}".asTokenJSON.utf8)) == nil)
  }

  @Test func reportsAGroupThatALaterOneReplaces() throws {
    let imported = try ThemeImporter().tokens(
      "{'primary':'#05a','text':{'main':'#111'},'text':{'muted':'#555'}}")
    #expect(imported.warnings.contains { $0.code == .duplicate && $0.message.contains("text") })
  }

  @Test func reportsWhatItLeavesOut() throws {
    let imported = try ThemeImporter().tokens("{'primary':'#a00','primary':'#05a','text':'blak'}")
    #expect(imported.theme.light[.primary] == "#0055aa")
    #expect(imported.warnings.contains { $0.code == .duplicate })
    #expect(imported.notes.contains(#"not colours, so left out: "text""#))
    #expect(tokenRefusal { try ThemeImporter().tokens("{'primary':'#12345'}") }.contains("not 5"))
  }

  @Test func aNameThatNoThemeHasMakesItColourJSON() throws {
    let imported = try ThemeImporter().tokens(
      "{'light':{'primary':'#0f766e','surfaceBorder':'#e2e8f0'},'dark':{'primary':'#14b8a6'}}")
    #expect(imported.format == .colorJSON && imported.theme.light[.border] == "#e2e8f0")
  }

  @Test func aReferenceThatARoleNeedsIsTheReason() {
    let refusal = tokenRefusal { try ThemeImporter().tokens("{'sea':'#0055aa','primary':'$sea'}") }
    #expect(refusal.contains("is a reference"))
  }
}
