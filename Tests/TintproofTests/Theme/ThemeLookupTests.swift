import Testing
import Tintproof

struct ThemeLookupTests {
  private var theme = Theme.standard

  init() {
    theme.light[.primary] = "#D9480F"
    theme.dark[.primary] = "#FFA94D"
    theme.dark[Tone("staging").fill] = "#c0a0ff"
    theme.icons["check"] = "√"
    theme.ansi.dark = (0..<16).map(Color.init(xtermIndex:))
  }

  @Test(arguments: [
    ("colors.primary", "#ffa94d"), ("light.primary", "#d9480f"), ("Light.on-primary", "#0b0b0b"),
    ("colors.staging", "#c0a0ff"), ("spacing.lg", "4"), ("motion.slow", "320"),
    ("typography.title.bold", "true"), ("components.button_shape", "block"), ("icons.check", "√"),
    ("ansi.dark.9", "#ff0000"),
  ])
  func finds(path: String, printed: String) throws {
    #expect(try theme.value(at: path, appearance: .dark).description == printed)
  }

  @Test(arguments: [
    ("colors.primry", "did you mean \"colors.primary\"?"),
    ("primary", "did you mean \"colors.primary\"?"),
    ("spacing", "add one of xs, sm, md, lg, xl"),
    ("radius.huge", "radius has control, container, overlay"),
    ("", "starts with one of colors, light, dark, spacing"),
  ])
  func advises(path: String, advice: String) throws {
    let error = try #require(throws: UnknownTokenError.self) { try theme.value(at: path) }
    #expect(error.description.contains(advice))
  }

  @Test(arguments: Theme.builtIn)
  func aThemeWithNoTerminalColorsDerivesThem(theme: Theme) throws {
    for mode in Appearance.allCases {
      let red = try Color(css: theme.value(at: "ANSI.\(mode.rawValue).1").description)
      #expect((10...38).contains(red.oklch.hue))
      #expect(red.contrast(with: theme[mode][.background]) >= theme.level.textRatio)
    }
    #expect(throws: UnknownTokenError.self) { try theme.value(at: "ansi.dark.16") }
  }

  @Test func everyListedPathHasAValue() throws {
    #expect(
      try theme.tokenPaths.map { try theme.value(at: $0) }.count == (ColorRole.builtIn.count + 4)
        + 74 + Mark.all.count + 1 + 32)
  }

  @Test mutating func aThemeWithOneModeAlwaysGivesThatMode() throws {
    theme.appearances = [.dark]
    #expect(try theme.value(at: "colors.primary", appearance: .light) == .color("#FFA94D"))
  }
}
