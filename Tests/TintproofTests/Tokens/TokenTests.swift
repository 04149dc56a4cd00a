import Testing
import Tintproof

struct TokenTests {
  @Test func rolesAreFoundByTheirNames() {
    #expect(ColorRole.builtIn.allSatisfy { ColorRole(name: $0.name) == $0 })
    #expect(ColorRole(name: "ON-primary") == .onPrimary)
    #expect(ColorRole(name: "primry") == nil)
  }

  @Test func aToneNamesItsRoles() {
    let tone = Tone("staging")
    #expect(
      [tone.fill, tone.label, tone.text].map(\.name) == ["staging", "onStaging", "stagingText"])
    #expect(Tone("info").text == .infoText)
  }

  @Test func everyPairThatCanBeMadeIsCheckedOrExempt() {
    let grounds = Surface.all.map(Ground.surface) + Tone.builtIn.map(Ground.fill) + [.selection]
    let inks: [Ink] = [.text, .muted, .disabled, .link] + Tone.builtIn.map(Ink.tone)
    let strokes: [Stroke] = [.border, .strong, .focus] + Tone.builtIn.map(Stroke.tone)
    var pairs: Set<ColorPair> = [.behindDialog]
    for ground in grounds {
      pairs.formUnion(inks.map { ColorPair($0, on: ground) })
      pairs.formUnion(strokes.map { ColorPair($0, on: ground) })
      pairs.formUnion(grounds.map { ColorPair.edge(of: $0, on: ground) })
      pairs.insert(.shadow(on: ground))
    }
    #expect(pairs.filter { $0.requiredRatio(at: .aa) != nil } == Set(ColorPair.checked()))
    let ratios = ColorPair.checked().compactMap { $0.requiredRatio(at: .aaa) }
    #expect(ratios == Array(repeating: 7, count: 34) + Array(repeating: 3, count: 6))
  }

  @Test func eachScaleTokenSetsItselfAndNoOther() throws {
    for token in ScaleToken.all {
      let values: [TokenValue] =
        switch token.kind {
        case .integer(let range), .milliseconds(let range):
          [.integer(range.lowerBound), .integer(range.upperBound)]
        case .boolean: [.boolean(true), .boolean(false)]
        case .keyword(let keywords): keywords.map(TokenValue.string)
        case .glyph: [.string("@")]
        }
      let value = try #require(values.first { $0 != token.get(.standard) })
      var theme = Theme.standard
      token.set(&theme, value)
      #expect(token.get(theme) == value)
      #expect(
        ScaleToken.all.filter { $0.get(theme) != $0.get(.standard) }.map(\.path) == [token.path])
    }
  }

  @Test func numbersStayInTheirRanges() {
    var theme = Theme.standard
    theme.spacing.sm = -3
    theme.spacing.xl = .max
    #expect(Space.all.map { theme.spacing[$0] } == [0, 0, 0, 2, 4, 16])
    #expect(TypeStyle(tracking: 9).tracking == 1)
  }
}
