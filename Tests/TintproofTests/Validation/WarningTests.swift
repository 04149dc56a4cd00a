import TestSupport
import Testing
import Tintproof

struct WarningTests {
  /// The findings for a light-only theme whose roles start on line 2.
  private func findings(_ roles: String...) throws -> [Finding] {
    let json = "{ \"appearances\": [\"light\"], \"light\": {\n\(roles.joined(separator: ",\n")) } }"
    return ThemeValidator().validate(try Theme(json: json)).findings
  }

  @Test func theToneThatWasEditedIsBlamed() throws {
    let onlyInfo = try #require(findings(##""accent": "purple""##, ##""info": "#a8051d""##).first)
    #expect(onlyInfo.foreground == .info && onlyInfo.location?.line == 3)
    let suggestion = try #require(onlyInfo.suggestion)
    #expect(onlyInfo.help == #"in "light", write "info": "\#(suggestion)""#)

    let both = try #require(findings(##""error": "#a9001e""##, ##""info": "#a8051d""##).first)
    #expect(both.foreground == .info && both.location?.line == 3)
  }

  @Test func aComputedTextFormIsBlamedOnItsFill() throws {
    // A pale green is distinct as a fill, but as text it is as dark as the text of `success`.
    let found = try findings(##""accent": "purple""##, ##""info": "#70c8a0""##)
    let warning = try #require(found.first { $0.message.hasPrefix("successText and infoText") })
    #expect(warning.foreground == .infoText && warning.location?.line == 3)
  }

  @Test(arguments: [Theme.standard, .highContrast], Appearance.allCases)
  func eachSuggestionClearsItsWarning(base: Theme, mode: Appearance) throws {
    var generator = SeededGenerator(seed: 11)
    let roles = Tone.statuses.flatMap { [$0.fill, $0.text] } + [.primary]
    var count = 0
    for _ in 0..<60 {
      var theme = base
      theme.appearances = [mode]
      let picked = roles.shuffled(using: &generator)
      theme[mode][picked[0]] = theme[mode][picked[1]].mixed(
        with: .random(using: &generator), by: 0.08)
      let report = ThemeValidator().validate(theme)
      for warning in report.warnings where report.isValid && warning.code == .similarTones {
        let role = try #require(warning.foreground)
        let color = try Color(css: try #require(warning.suggestion))
        var changed = theme
        changed[mode][role] = color
        let after = ThemeValidator().validate(changed)
        #expect(after.isValid && !after.warnings.contains { $0.subject == warning.subject })
        #expect(color.oklch.chroma < 0.05 || color.hueShift(from: theme[mode][role]) < 6)
        count += 1
      }
    }
    #expect(count > 20)
  }

  @Test func theSuggestionsForThreeLikeStatusesCanAllBeTaken() throws {
    let found = try findings(##""success": "#a8001d", "warning": "#a8001d", "error": "#a8001d""##)
    let taken = Set(
      found.map { ##""\##($0.foreground?.name ?? "")": "\##($0.suggestion ?? "")""## })
    #expect(found.count == 3 && taken.count == 2)
    #expect(try !findings(taken.joined(separator: ",")).contains { !$0.message.contains("Text") })
  }

  @Test(arguments: [
    ("diffAdded", "diffRemoved", "#d8f5dc", Finding.Code.similarColors),
    ("diffAdded", "diffAddedStrong", "#d8f5dc", .similarColors),
    ("chart1", "chart2", "#1f34ac", .similarColors),
    ("background", "diffAdded", "#f4f6f8", .faintGround),
    ("background", "errorTint", "#f4f6f8", .faintGround),
  ])
  func writtenContentColorsMustDiffer(
    first: String, second: String, color: String, code: Finding.Code
  ) throws {
    let kept = #""\#(first)": "\#(color)""#
    let found = try findings(kept, #""\#(second)": "\#(color)""#)
    let warning = try #require(found.first { $0.foreground?.name == second })
    #expect(warning.code == code && warning.location?.line == 3)
    let after = try findings(kept, #""\#(second)": "\#(try #require(warning.suggestion))""#)
    #expect(after.count == found.count - 1)
  }

  @Test func aStrictRepairSeparatesWrittenContentColors() throws {
    var theme = Theme.standard
    for role in [ColorRole.chart1, .chart2, .chart3] { theme.light[role] = "#1f34ac" }
    for role in [ColorRole.diffAdded, .diffRemoved, .diffAddedStrong, .infoTint] {
      theme.light[role] = theme.light[.background]
    }
    #expect(ThemeValidator().validate(theme).warnings.count >= 6)
    #expect(try theme.repaired().changes == [])
    #expect(
      ThemeValidator().validate(try theme.repaired(clearing: .allWarnings).theme).findings == [])
  }

  @Test func onlyTheListedANSIColorsAreFaintOnPurpose() throws {
    let colors = (0..<16).map { [4: "\"#000040\"", 5: "\"#200020\""][$0] ?? "\"#808080\"" }
    let theme = try Theme(
      json: """
        { "ansi": { "dark": [\(colors.joined(separator: ","))], "x-keepFaint": ["#000040", 7] } }
        """)
    for copy in [theme, try Theme(json: theme.json()), try Theme(json: theme.resolvedJSON())] {
      let messages = ThemeValidator().validate(copy).findings.map(\.message)
      #expect(messages == ["ANSI colour 5 is under 2:1 on background in dark"])
    }
  }

  @Test func primaryMustNotLookLikeError() throws {
    let found = try findings(##""error": "#a8001d""##, ##""primary": "#a8001d""##)
    #expect(found.map(\.code) == [.similarTones])
    #expect(found.first?.foreground == .primary && found.first?.location?.line == 3)
    let suggestion = try #require(found.first?.suggestion)
    #expect(try findings(##""primary": "\##(suggestion)""##) == [])
    // A brand stays, if `error` was changed too.
    #expect(
      try findings(##""primary": "#e50914""##, ##""error": "#e30c18""##).last?.foreground == .error)
  }

  @Test(arguments: [
    ("#f4f6f8", "background"), ("#e6e9f2", "surface"), ("#fffffc", "surfaceRaised"),
  ])
  func aSelectionMustShowOnEachSurface(color: String, surface: String) throws {
    let found = try findings(##""selection": "\##(color)""##)
    #expect(found.map(\.code) == [.faintSelection] && found.first?.location?.line == 2)
    #expect(found.first?.message.contains("from \(surface) in light") == true)
    let suggestion = try #require(found.first?.suggestion)
    #expect(try findings(##""selection": "\##(suggestion)""##) == [])
  }

  @Test(arguments: 0..<16)
  func anANSIHueMustShowOnTheBackground(index: Int) throws {
    func warnings(with color: String) throws -> [Finding] {
      let colors = (0..<16).map { "\"\($0 == index ? color : "#808080")\"" }
      return ThemeValidator().validate(
        try Theme(
          json: """
            { "appearances": ["dark"], "dark": { "background": "#000000" }, "ansi": { "dark": [
            \(colors.joined(separator: ",\n")) ] } }
            """)
      ).findings
    }
    // On black, #3f3f3f is 1.99:1 and #404040 is 2.03:1.
    let found = try warnings(with: "#3f3f3f")
    let isHue = ![0, 7, 8, 15].contains(index)
    #expect(found.map(\.code) == (isHue ? [.faintANSI] : []))
    #expect(found.map(\.location?.line) == (isHue ? [index + 2] : []))
    #expect(try warnings(with: "#404040") == [])
  }

  @Test(arguments: [
    ("#c8102e", "#ff7a7a", "#ff5a5a", false), ("#c8102e", "#ff7a7a", "#5ad0ff", true),
    ("#1f34ac", "#32e3f4", "#20c8d8", false), ("#303030", "#ff7a7a", "#d0d0d0", false),
    ("#c8102e", "#ff7a7a", "#d0d0d0", true),
  ])
  func aToneInOneModeWarnsOnlyWithANewHue(light: String, dark: String, child: String, warns: Bool)
    throws
  {
    let folder = try TemporaryFolder()
    try folder.write(
      "parent.json", #"{ "light": { "primary": "\#(light)" }, "dark": { "primary": "\#(dark)" } }"#)
    try folder.write("child.json", #"{ "extends": "parent", "dark": { "primary": "\#(child)" } }"#)
    let report = ThemeValidator().validate(try Theme(contentsOfFile: folder.path + "/child.json"))
    #expect(report.findings.map(\.code) == (warns ? [.oneSidedTone] : []))
  }

  @Test(arguments: [("syntaxString", 4.5), ("chart3", 3)])
  func aWrittenContentRoleGetsAPlaceAndASuggestion(role: String, ratio: Double) throws {
    let found = try findings(##""accent": "purple""##, ##""\##(role)": "#90e0a0""##)
    #expect(found.count == 3 && found.allSatisfy { $0.location?.line == 3 && $0.required == ratio })
    let suggestion = try #require(found.first?.suggestion)
    #expect(try findings(##""\##(role)": "\##(suggestion)""##) == [])
  }
}

extension Finding {
  /// What a warning is about, without the numbers and the details that may change.
  var subject: String {
    let words = message.split(separator: " ")
    return "\(code) \(appearance?.rawValue ?? "") \(words.prefix(code == .similarTones ? 3 : 1))"
  }
}
