import Testing
import Tintproof

struct IconTests {
  @Test(arguments: [("✓", true), ("", false), (" ", false), ("ok", false), ("\u{1b}", false)])
  func codeIsHeldToTheLoadersRule(glyph: String, isValid: Bool) {
    var theme = Theme.standard
    theme.icons["success"] = glyph
    #expect(ThemeValidator().validate(theme).isValid == isValid)
  }
}
