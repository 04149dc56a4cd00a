import TestSupport
import Testing
import Tintproof

struct ThemeValidatorTests {
  /// The findings for a light-only theme whose roles start on line 2.
  private func findings(_ roles: String..., level: ContrastLevel? = nil) throws -> [Finding] {
    let json = "{ \"appearances\": [\"light\"], \"light\": {\n\(roles.joined(separator: ",\n")) } }"
    return ThemeValidator(level: level).validate(try Theme(json: json)).findings
  }

  @Test func aWrittenLabelIsCheckedAsWritten() throws {
    #expect(try findings(##""primary": "#D9480F""##) == [])
    let found = try findings(##""primary": "#D9480F""##, ##""onPrimary": "#FFFFFF""##)
    #expect(found.map(\.message) == ["onPrimary on primary is 4.29:1 in light; AA needs 4.5:1"])
    #expect(
      found.first?.help
        == ##"leave onPrimary out to have it computed, or write "#0b0b0b" (4.57:1)"##)
    #expect(found.first?.suggestion == "#0b0b0b")
    #expect(found.first?.location?.line == 3)
  }

  @Test func aWrittenSurfaceIsBlamedForInheritedText() throws {
    let found = try findings(##""accent": "#800080""##, ##""surface": "#c8c8c8""##).filter {
      $0.severity == .error
    }
    #expect(found.map(\.foreground) == [.textMuted, .borderStrong])
    #expect(found.map(\.required) == [4.5, 3])
    #expect(found.allSatisfy { $0.location?.line == 3 && $0.help?.contains("inherited") == true })
  }

  @Test func surfacesThatNothingPassesOnGiveOneError() throws {
    let found = try findings(##""surface": "#ffffff""##, ##""background": "#202020""##).filter {
      $0.severity == .error
    }
    #expect(found.map(\.code) == [.surfaces])
    #expect(
      found.first?.message.contains("background #202020, surface #ffffff and surfaceRaised") == true
    )
    #expect(found.first?.location?.line == 3)
  }

  @Test func anotherLevelChecksCompanionsComputedForIt() throws {
    let found = try findings(##""primary": "#D9480F""##, level: .aaa).filter {
      $0.severity == .error
    }
    #expect(!found.contains { $0.foreground == .link || $0.foreground == .primaryText })
    let label = try #require(found.first { $0.foreground == .onPrimary })
    #expect(label.location?.line == 2)
    #expect(label.suggestion == nil)
    let fill = try Color(css: String(try #require(label.help).suffix(8).dropLast()))
    #expect(max(fill.contrast(with: .white), fill.contrast(with: .black)) >= 7)
  }

  @Test(arguments: [
    (##""success": "#a8051d""##, "success and error look alike in light"),
    (##""success": "#5a5a10""##, "success and error look alike with deutan vision"),
    (##""infoText": "#166e4d""##, "successText and infoText look alike"),
    (##""accent": "#fffff5""##, "accent is hard to tell from surfaceRaised"),
  ])
  func warns(role: String, message: String) throws {
    let warning = try #require(findings(role).first { $0.message.hasPrefix(message) })
    #expect(warning.severity == .warning)
    #expect(warning.location?.line == 2)
  }

  @Test func aToneForOneModeGetsATwinOfItsHue() throws {
    let report = ThemeValidator().validate(
      try Theme(json: ##"{ "light": { "primary": "#7a1f00" } }"##))
    #expect(report.isValid)
    #expect(report.findings.map(\.code) == [.oneSidedTone])
    let twin = try Color(css: try #require(report.findings.first?.suggestion))
    #expect(twin.hueShift(from: "#7a1f00") < 3)
    #expect(twin.contrast(with: Theme.standard.dark[.surfaceRaised]) >= 4.5)
  }

  @Test func onlyTheModesThatAreDrawnAreChecked() {
    var theme = Theme.standard
    theme.light[.text] = .white
    #expect(ThemeValidator().validate(theme).passingPairCount == 77)
    theme.appearances = [.dark]
    #expect(
      ThemeValidator().validate(theme)
        == ValidationReport(checkedPairCount: 40, passingPairCount: 40))
  }

  @Test func aTerminalPaletteOfTheWrongLengthIsRefused() {
    var theme = Theme.standard
    theme.ansi.dark = [.black]
    let messages = ThemeValidator().validate(theme).errors.map(\.message)
    #expect(messages == ["ansi.dark must have 16 colours, not 1"])
  }

  @Test func aRoleChangedInCodeIsNotBlamedOnTheFile() throws {
    var theme = try Theme(json: ##"{ "light": { "text": "#000000" } }"##)
    theme.light[.text] = .white
    #expect(ThemeValidator().validate(theme).errors.map(\.location) == [nil, nil, nil])
  }

  @Test(arguments: ContrastLevel.allCases)
  func takingEverySuggestionFixesATheme(level: ContrastLevel) throws {
    var generator = SeededGenerator(seed: 7)
    let foregrounds = ColorRole.builtIn.filter { role in
      ColorPair.checked().contains { $0.foreground == role }
    }
    var suggestions = 0
    for _ in 0..<60 {
      var theme = level == .aa ? Theme.standard : .highContrast
      for role in foregrounds.shuffled(using: &generator).prefix(4) {
        theme[Bool.random(using: &generator) ? .light : .dark][role] = .random(using: &generator)
      }
      for error in ThemeValidator().validate(theme).errors {
        let mode = try #require(error.appearance)
        let role = try #require(error.foreground)
        theme[mode][role] = try Color(css: try #require(error.suggestion))
        suggestions += 1
      }
      #expect(ThemeValidator().validate(theme).errors == [])
    }
    #expect(suggestions > 100)
  }
}
