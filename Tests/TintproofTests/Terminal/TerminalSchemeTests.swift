import TestSupport
import Testing
import Tintproof

struct TerminalSchemeTests {
  static func schemes(seed: UInt64, count: Int) -> [TerminalScheme] {
    var random = SeededGenerator(seed: seed)
    func color() -> Color { Color(rgb: .random(in: 0...0xffffff, using: &random)) }
    return (0..<count).map { _ in
      TerminalScheme(background: color(), foreground: color(), ansi: (0..<16).map { _ in color() })
    }
  }

  @Test func aSchemePassesWheneverItsOwnTextDoes() {
    let readable = Self.schemes(seed: 1, count: 3000).filter {
      $0.foreground.contrast(with: $0.background) >= 4.5
    }
    #expect(readable.count > 200)
    for scheme in readable {
      let theme = Theme(id: "scheme", name: "Scheme", scheme: scheme)
      let colors = theme[scheme.appearance]
      #expect(ThemeValidator().validate(theme).isValid, "\(scheme)")
      #expect(colors[.background] == scheme.background && colors[.text] == scheme.foreground)
    }
  }

  @Test func theTerminalThemeIsRepairedAroundItsBackground() throws {
    let store = ThemeStore()
    try store.selectTheme(id: "terminal")
    for scheme in Self.schemes(seed: 2, count: 200) {
      store.setTerminalScheme(scheme)
      #expect(store.theme.appearances == [scheme.appearance])
      #expect(store.theme[scheme.appearance][.background] == scheme.background)
      #expect(ThemeValidator().validate(store.theme).isValid, "\(scheme)")
    }
  }

  @Test func anIndexIsMovedOnlyIfItFailsOnTheTrueBackground() {
    // 243 is #767676: 4.54:1 on white, and 4.39:1 on #fbfbfb. The next grey down is 242.
    #expect(Color.white.xtermIndex(near: 243, reaching: 4.5) == 243)
    #expect(Color(rgb: 0xfbfbfb).xtermIndex(near: 243, reaching: 4.5) == 242)
  }
}
