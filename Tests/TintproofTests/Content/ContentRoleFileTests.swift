import TestSupport
import Testing
import Tintproof

struct ContentRoleFileTests {
  static let parent: String = """
    { "light": { "syntaxString": "#1a7f37", "chart1": "#0b6e99", "chart2": "#b35900",
                 "diffAdded": "#e0f5e0", "errorTint": "#fde8e8" } }
    """

  /// The light mode of an accepted child of ``parent`` that writes `roles`.
  func child(writing roles: String) throws -> ColorScheme {
    let folder = try TemporaryFolder()
    try folder.write("parent.json", Self.parent)
    let path = try folder.write(
      "child.json",
      #"{ "extends": "./parent.json", "light": { \#(roles) } }"#)
    return try withExtendedLifetime(folder) {
      try ThemeLoader().check(.file(path)).acceptedTheme().light
    }
  }

  @Test func aChildInheritsContentRoles() throws {
    let scheme = try child(writing: ##""accent": "#7030a0""##)
    let expected: [ColorRole: Color] = [
      .chart1: "#0b6e99", .chart2: "#b35900", .diffAdded: "#e0f5e0", .errorTint: "#fde8e8",
    ]
    for (role, color) in expected {
      #expect(scheme[role] == color)
      #expect(scheme.origin(of: role) == .inherited)
    }
    #expect(scheme.origin(of: .chart3) == .computed)
  }

  @Test func aNewSourceReplacesOnlyWhatFollowsIt() throws {
    let scheme = try child(writing: ##""primary": "#7030a0", "error": "#b00060""##)
    #expect(scheme[.chart1] == "#7030a0")
    #expect(scheme[.errorTint].hueShift(from: "#b00060") < 10)
    #expect(scheme[.chart2] == "#b35900")
    #expect(scheme[.diffAdded] == "#e0f5e0")
  }

  @Test func anInheritedInkMovesToPassOnNewSurfaces() throws {
    let scheme = try child(writing: ##""background": "#dcdcdc", "borderStrong": "#606060""##)
    #expect(Color("#1a7f37").contrast(with: "#dcdcdc") < 4.5)
    #expect(scheme[.syntaxString].contrast(with: "#dcdcdc") >= 4.5)
    #expect(scheme[.syntaxString].hueShift(from: "#1a7f37") < 5)
    #expect(scheme.origin(of: .diffAdded) == .computed)
  }

  @Test func anAdjustedInkDoesNotDependOnTheOrderOfReads() throws {
    func scheme() throws -> ColorScheme {
      var theme = try Theme(json: ##"{ "light": { "syntaxComment": "#1a7f37" } }"##)
      theme.light.treatContentRolesAsInherited()
      theme.light[.background] = "#dcdcdc"
      return theme.light
    }
    let adjusted = try scheme()[.syntaxComment]
    #expect(adjusted.contrast(with: "#dcdcdc") >= 4.5)
    #expect(adjusted.hueShift(from: "#1a7f37") < 5)

    // Reading one syntax role computes all of them.
    var other = try scheme()
    _ = other[.syntaxKeyword]
    #expect(other[.syntaxComment] == adjusted)
    other[.background] = "#c8c8c8"
    #expect(other[.syntaxComment].contrast(with: "#c8c8c8") >= 4.5)
  }

  @Test func aWrittenInkIsCheckedAsWritten() {
    let result = ThemeLoader.check(json: ##"{ "light": { "syntaxString": "#80d890" } }"##)
    #expect(result.status == .refused)
    #expect(result.errors.contains { $0.message.contains("syntaxString") })
  }

  @Test(arguments: ["chart1", "primaryTint", "diffAdded", "syntaxKeyword"])
  func aToneKeepsTheNameOfAContentRole(name: String) throws {
    // As a chart colour or an ink, this yellow would fail.
    let json = ##"{ "tones": ["\##(name)"], "light": { "\##(name)": "#ffd400" } }"##
    let loaded = try ThemeLoader.check(json: json).acceptedTheme()
    let reloaded = try ThemeLoader.check(json: loaded.resolvedJSON()).acceptedTheme()
    for theme in [loaded, reloaded] {
      #expect(theme.light.tones.contains(Tone(name)))
      #expect(theme.light[Tone(name).fill] == "#ffd400")
      #expect(theme.light[Tone(name).label] == "#0b0b0b")
      #expect(theme.light.roles.count { $0.name == name } == 1)
    }
    #expect(reloaded.light == loaded.light)
  }

  @Test(arguments: ["chart9", "syntaxKeywrd", "diffAded", "primaryTints"])
  func aKeyNearANewRoleIsOnlyAWarning(key: String) {
    let result = ThemeLoader.check(
      json: ##"{ "light": { "text": "#101010", "\##(key)": "#123456" } }"##)
    #expect(result.status == .accepted)
    #expect(result.findings.map(\.code) == [.unknownKey])
  }
}
