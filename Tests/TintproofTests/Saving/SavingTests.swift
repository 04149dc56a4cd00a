import TestSupport
import Testing
import Tintproof
import TintproofJSON

@Suite struct SavingTests {
  @Test func savesOnlyWhatChanged() {
    var brand = Theme.forest
    brand.id = "acme"
    brand.name = "Acme \"1\"\n2"
    brand.light[.primary] = "#D9480F"
    brand.spacing.xl = 9
    let expected: JSONValue = [
      "version": 1, "id": "acme", "name": "Acme \"1\"\n2", "extends": "forest",
      "light": ["primary": "#d9480f"], "spacing": ["xl": 9],
    ]
    #expect(brand.json() == expected.text() + "\n")
  }

  @Test func keepsAliasesAndTakesInOtherFiles() throws {
    let folder = try TemporaryFolder()
    try folder.write("acme.json", ThemeFileTests.acme)
    let path = try folder.write(
      "child.json", ##"{"extends": "acme", "palette": {"orange": "#f80", "veil": "#0003"}}"##)
    let theme = try Theme(contentsOfFile: path)
    try theme.write(toFile: path)
    let saved = try folder.read("child.json")
    #expect(JSONDocument(saved).root?["light"]?["primary"]?.string == "{orange}")
    #expect(try Theme(json: saved) == theme)
    #expect(try Theme(json: saved).json() == saved)
  }

  @Test(arguments: Theme.builtIn.map(\.id)) func aBuiltInThemeLoadsBack(id: String) throws {
    let theme = try ThemeRegistry().theme(id: id)
    #expect(try Theme(json: theme.json()) == theme)
    #expect(try Theme(json: theme.resolvedJSON()) == theme)
    #expect(
      JSONDocument(theme.resolvedJSON()).root?["dark"]?.members?.count == ColorRole.builtIn.count)
  }

  @Test(arguments: 0..<4 as Range<UInt64>) func anyThemeLoadsBack(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let roles = ColorRole.builtIn + [Tone("beta").fill, Tone("beta").label, Tone("chart-1").fill]
    for var theme in Theme.builtIn + [try Theme(json: ThemeFileTests.acme)] {
      for _ in 0..<4 {
        let mode: Appearance = Bool.random(using: &random) ? .light : .dark
        let role = try #require(roles.randomElement(using: &random))
        switch Int.random(in: 0..<8, using: &random) {
        case 0: theme.level = theme.level == .aa ? .aaa : .aa
        case 1:
          theme.appearances = [mode]
          theme.icons["ok"] = "✓"
          theme.spacing.md = 3
        case 2: theme[mode].reset(role)
        case 3: theme.id += "-copy"
        default: theme[mode][role] = Color(rgb: UInt32(truncatingIfNeeded: random.next()))
        }
        #expect(try Theme(json: theme.json()) == theme, "\(theme.json())")
      }
      #expect(try Theme(json: theme.resolvedJSON()) == theme)
    }
  }
}
