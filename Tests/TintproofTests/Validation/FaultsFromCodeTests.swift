import Testing
import Tintproof

struct FaultsFromCodeTests {
  @Test(arguments: [("✓", true), ("", false), (" ", false), ("ok", false), ("\u{1b}", false)])
  func anIconIsHeldToTheLoadersRule(glyph: String, isValid: Bool) {
    var theme = Theme.standard
    theme.icons["success"] = glyph
    #expect(ThemeValidator().validate(theme).isValid == isValid)
  }

  @Test(arguments: [
    ("chart-1", true), ("my tone", false), ("1st", false), ("Primary", false), ("link", false),
    ("on-error", false), ("x-ray", false),
  ])
  func aToneIsAcceptedOnlyIfItsFileLoadsAgain(name: String, isValid: Bool) {
    var theme = Theme.standard
    theme.light[Tone(name).fill] = "#7048e8"
    theme.dark[Tone(name).fill] = "#b197fc"
    #expect(ThemeValidator().validate(theme).isValid == isValid)
    #expect(((try? Theme(json: theme.json())) == theme) == isValid)
  }

  @Test(arguments: [(64, true), (65, false)])
  func tonesAreHeldToTheLoadersLimit(count: Int, isValid: Bool) {
    var theme = Theme.standard
    for number in 1...count { theme.light[Tone("series\(number)").fill] = "#3b2a80" }
    #expect(ThemeValidator().validate(theme).isValid == isValid)
  }
}
