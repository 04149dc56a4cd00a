import Testing
import Tintproof

struct ThemeComparisonTests {
  private func messages(from old: Theme, to new: Theme) -> [String] {
    ThemeComparison(from: old, to: new).findings(contrastLoss: .error)
      .map { "\($0.severity.rawValue): \($0.message)" }
  }

  /// A theme with white surfaces, on which `#767676` is 4.54:1.
  private func theme(muted: Color) -> Theme {
    var theme = Theme.standard
    for surface in Surface.all { theme.light[surface.role] = .white }
    theme.light[.textMuted] = muted
    return theme
  }

  @Test func onlyNewWarningsAreListed() throws {
    func theme(error: String) throws -> Theme {
      try Theme(
        json: """
          { "appearances": ["light"],
            "light": { "success": "#a8001d", "warning": "#a8001d", "error": "\(error)" } }
          """)
    }
    let same = try theme(error: "#a8001d")
    #expect(messages(from: .standard, to: same).count { $0.contains("look alike") } == 3)
    #expect(messages(from: same, to: try theme(error: "#a8001f")) == [])
  }

  @Test func aSmallFallIsNewsOnlyIfThePairThenFails() {
    func pairs(from old: Color, to new: Color) -> Int {
      ThemeComparison(from: theme(muted: old), to: theme(muted: new)).pairs.count
    }
    #expect(pairs(from: "#757575", to: "#767676") == 0)
    #expect(pairs(from: "#707070", to: "#767676") == 3)
    #expect(pairs(from: "#767676", to: "#777777") == 3)
  }

  @Test func aFailingPairMayNotGetWorse() {
    let poor = theme(muted: "#888888")
    let poorer = theme(muted: "#eeeeee")
    #expect(messages(from: poor, to: poorer).count { $0.hasPrefix("error: textMuted on") } == 3)
    #expect(messages(from: poorer, to: poor) == [])
    #expect(ThemeComparison(from: poorer, to: poor).stillFailingCount == 3)
  }

  @Test func aRemovedModeOrToneIsAWarning() {
    var old = Theme.standard
    old.light[Tone("staging").fill] = "#336699"
    var new = Theme.standard
    new.appearances = [.light]
    #expect(
      messages(from: old, to: new) == [
        "warning: dark mode was removed, so its users get light mode",
        "warning: the tone staging was removed, so views that use it are drawn in accent",
      ])
  }

  @Test func aTerminalColorThatFadesIsAWarning() {
    var old = theme(muted: .black)
    old.ansi[.light] = Array(repeating: .black, count: 16)
    var new = old
    for slot in [3, 15] { new.ansi[.light]?[slot] = .white }
    #expect(messages(from: old, to: new) == ["warning: ansi.light.3 is now 1.00:1 on background"])
    #expect(messages(from: new, to: new) == [])
  }
}
