import TestSupport
import Testing
import Tintproof
import TintproofFormats

/// The colours of code, diffs and charts that an editor's theme brings with it.
struct SourceColorsTests {
  /// A VS Code theme with white text on black. In the arguments, `'` stands for `"`.
  static func vscode(_ members: String, colors: String = "") -> String {
    """
    {\(members), 'colors': {'editor.background': '#000', 'editor.foreground': '#fff', \(colors)}}
    """.replacing("'", with: "\"")
  }

  static func rules(_ rules: [(scope: String, color: String)]) -> String {
    let items = rules.map { "{'scope': \($0), 'settings': {'foreground': '\($1)'}}" }
    return "[\(items.joined(separator: ","))]"
  }

  // MARK: Scopes

  /// The token is `source meta.function entity.name.function`. The winner is always `#0f0`.
  @Test(arguments: [
    [("'entity'", "#0f0")],
    [("'entity.name'", "#0f0"), ("'entity'", "#f88")],
    [("'entity.name'", "#f88"), ("'entity.name'", "#0f0")],
    [("['string', 'entity.name.function']", "#0f0")],
    [("',string ,\\n entity.name.function,'", "#0f0")],
    [("'entity'", "#0f0"), ("'entity.name.func'", "#f88"), ("'entity.name.function.js'", "#f88")],
    [("'meta.function entity'", "#0f0"), ("'entity'", "#f88")],
    [("'entity.name'", "#0f0"), ("'meta.function entity'", "#f88")],
    [("'source meta entity'", "#0f0"), ("'meta entity'", "#f88")],
    [("'meta.function entity'", "#0f0"), ("'source meta entity'", "#f88")],
    [("'entity'", "#0f0"), ("'meta source entity'", "#f88"), ("'source.js entity'", "#f88")],
    [("'meta > entity'", "#0f0"), ("'source > entity'", "#f88")],
    [("'entity'", "#0f0"), ("'source meta.function'", "#f88")],
    [("'meta.function'", "#0f0"), ("'source'", "#f88")],
    [("'entity'", "#0f0"), ("'entity.name'", "red"), ("'entity.name'", "#f880")],
  ])
  func theMostSpecificRuleWins(rules: [(String, String)]) throws {
    for key in ["tokenColors", "settings"] {
      let text = Self.vscode("'\(key)': \(Self.rules(rules))")
      #expect(try EditorFixtures.imported(text).theme.dark[.syntaxFunction] == "#00ff00")
    }
  }

  @Test func eachRoleHasItsScopes() throws {
    let rules = Self.rules([
      ("'keyword'", "#f8c"), ("'keyword.operator'", "#fff"), ("'string'", "#ffff00cc"),
      ("'constant'", "#c9f"), ("'comment'", "#aaa"), ("'support.function'", "#5f7"),
      ("'entity.name.type'", "#8ef"), ("'variable'", "#fff"),
      ("'entity.other.attribute-name'", "#fb6"),
    ])
    let dark = try EditorFixtures.imported(Self.vscode("'tokenColors': \(rules)")).theme.dark
    #expect(
      ColorRole.builtIn.filter { $0.group == .syntax }.map { dark[$0] } == [
        "#ff88cc", "#cccc00", "#cc99ff", "#aaaaaa", "#55ff77", "#88eeff", "#ffbb66", "#ffffff",
      ])
  }

  @Test(arguments: [(true, "#88ccff"), (false, "#00ff00")])
  func semanticColorsWinOnlyIfTheyAreOn(isOn: Bool, function: String) throws {
    let text = Self.vscode(
      """
      'tokenColors': \(Self.rules([("'entity.name.function'", "#0f0")])),
      'semanticHighlighting': \(isOn),
      'semanticTokenColors': {'function': {'foreground': '#8cf'}, 'property': '#fc8'}
      """)
    let dark = try EditorFixtures.imported(text).theme.dark
    #expect("\(dark[.syntaxFunction])" == function && dark[.syntaxProperty] == "#ffcc88")
  }

  @Test func includedRulesComeFirst() throws {
    let folder = try TemporaryFolder()
    try folder.write(
      "old.tmTheme",
      """
      <plist><dict><key>settings</key><array>
        <dict><key>settings</key><dict><key>foreground</key><string>#888888</string></dict></dict>
        <dict><key>scope</key><string>string, comment, keyword.control</string>
          <key>settings</key><dict><key>foreground</key><string>#FF8888</string></dict></dict>
      </array></dict></plist>
      """)
    try folder.write("base.json", Self.vscode("'tokenColors': './old.tmTheme'"))
    let rules = Self.rules([("'string, keyword'", "#0f0")])
    let path = try folder.write(
      "themes/top.json", Self.vscode("'include': '../base.json', 'tokenColors': \(rules)"))
    let dark = try ThemeImporter().importTheme(at: [path]).theme.dark
    #expect(
      [dark[.syntaxString], dark[.syntaxComment], dark[.syntaxKeyword]]
        == ["#00ff00", "#ff8888", "#ff8888"])
  }

  @Test(arguments: [
    ("'gone.tmTheme'", #"left out the token colours in "gone.tmTheme": "#),
    ("'top.json'", "is not a property list"),
    (rules([("'string'", "inherit")]), #"not hex, such as "inherit""#),
  ])
  func unreadableTokenColorsAreANote(value: String, note: String) throws {
    let folder = try TemporaryFolder()
    let path = try folder.write("top.json", Self.vscode("'tokenColors': \(value)"))
    let imported = try ThemeImporter().importTheme(at: [path])
    #expect(imported.notes.contains { $0.contains(note) }, "\(imported.notes)")
    #expect(imported.theme.dark.origin(of: .syntaxString) != .written)
  }

  @Test func selectorsPastTheLimitAreLeftOut() throws {
    let list = "'string" + String(repeating: ",a", count: 99_999) + ",comment'"
    let imported = try EditorFixtures.imported(
      Self.vscode("'tokenColors': \(Self.rules([(list, "#0f0")]))"))
    #expect(imported.theme.dark[.syntaxString] == "#00ff00")
    #expect(imported.theme.dark[.syntaxComment] == .white)
    #expect(imported.notes.contains { $0.contains("limit of 100000") })
  }

  @Test func colorsPastTheLimitAreRejected() {
    let colors = (0...50_000).map { "'c\($0)': '#123'" }.joined(separator: ",")
    let error = #expect(throws: ImportError.self) {
      try EditorFixtures.imported(Self.vscode("'name': 'A'", colors: colors))
    }
    #expect(error?.description.contains("more colours than the limit of 50000") == true)
  }

  // MARK: Diffs and charts

  @Test func diffColorsAreLayeredIfTheyShow() throws {
    let colors = """
      'diffEditor.insertedTextBackground': '#00ff0033', 'diffEditor.removedLineBackground': '#400',
      'diffEditor.removedTextBackground': '#ff000003'
      """
    let dark = try EditorFixtures.imported(Self.vscode("'name': 'A'", colors: colors)).theme.dark
    // A fifth of 255 is 0x33, and a fifth of the rest adds 0x29.
    #expect(
      [dark[.diffAdded], dark[.diffAddedStrong], dark[.diffRemoved]]
        == ["#003300", "#005c00", "#440000"])
    #expect(dark.origin(of: .diffRemovedStrong) == .computed)
  }

  @Test func aChartColorThatLooksLikeAnEarlierOneIsSkipped() throws {
    let colors = """
      'button.background': '#39f', 'charts.blue': '#3af', 'charts.orange': '#f80',
      'charts.yellow': '#ffc', 'charts.red': '#f81'
      """
    let dark = try EditorFixtures.imported(Self.vscode("'name': 'A'", colors: colors)).theme.dark
    #expect([dark[.chart2], dark[.chart3]] == ["#ff8800", "#ffffcc"])
    #expect([.chart1, .chart4].allSatisfy { dark.origin(of: $0) != .written })
  }

  // MARK: Moving

  @Test func base16SlotsMoveOnlyIfTheyFail() throws {
    let imported = try EditorFixtures.imported(EditorFixtures.base16)
    let dark = imported.theme.dark
    let kept: [ColorRole: Int] = [
      .syntaxOperator: 0x05, .syntaxProperty: 0x08, .syntaxNumber: 0x09, .syntaxType: 0x0a,
      .syntaxString: 0x0b, .syntaxFunction: 0x0d,
    ]
    for (role, slot) in kept { #expect("\(dark[role])" == "#" + EditorFixtures.slots[slot]) }
    let moved: [(ColorRole, Color)] = [(.syntaxKeyword, "#996699"), (.syntaxComment, "#6a5c72")]
    for (role, source) in moved {
      let worst = Surface.all.map { dark[role].contrast(with: dark[$0.role]) }.min() ?? 0
      #expect((4.5..<4.6).contains(worst) && abs(dark[role].oklch.hue - source.oklch.hue) < 3)
    }
    #expect(
      imported.notes.filter { $0.hasPrefix("moved") }.map { String($0.prefix { $0 != ":" }) }
        == moved.map { "moved dark.\($0) \($1) → \(dark[$0])" })
    #expect(try Theme(json: imported.theme.json()) == imported.theme)
  }

  @Test func aCommentThatMovesStaysApartFromTheCode() throws {
    // Made to pass, the comment would be almost the keyword's blue.
    let rules = Self.rules([("'keyword'", "#7090b8"), ("'comment'", "#304058")])
    let dark = try EditorFixtures.imported(Self.vscode("'tokenColors': \(rules)")).theme.dark
    #expect(dark[.syntaxKeyword] == "#7090b8")
    #expect(dark[.syntaxComment].distance(to: dark[.syntaxKeyword]) >= 0.06)
    #expect((4.5..<4.7).contains(dark[.syntaxComment].contrast(with: dark[.surfaceRaised])))
  }

  @Test func theMadeUpRaisedSurfaceGivesWayToANSIColors() throws {
    func imported(magenta: Color) throws -> ColorScheme {
      let hues = ["#ffb0a0", "#80f090", "#f0f090", "#b0d0ff", "\(magenta)", "#90f0f0"]
      let lines = hues.enumerated().map { "color\($0 + 1) \($1)\n" }
      let text = "background #2a2a34\nforeground #f4f4f4\n" + lines.joined()
      return try EditorFixtures.imported(text).theme.dark
    }
    let magenta: Color = "#f880c8"
    let (usual, eased) = try (imported(magenta: "#ffc0f0"), imported(magenta: magenta))
    #expect(magenta.contrast(with: usual[.surfaceRaised]) < 4.5)
    #expect(eased[.syntaxKeyword] == magenta && eased[.surface] == usual[.surface])
    #expect((4.5..<4.65).contains(magenta.contrast(with: eased[.surfaceRaised])))
  }

  @Test func colorsFitTheSurfacesThatOptionsLeave() throws {
    let importer = ThemeImporter(mappings: [
      .init(role: "surface", token: "color8"), .init(role: "syntaxType", token: "color15"),
    ])
    let theme = try importer.importTheme(from: Array(EditorFixtures.base16.utf8), name: "a").theme
    #expect(theme.dark[.syntaxType] == "#fdfbff")
    #expect(!ThemeValidator().validate(theme).errors.contains { $0.foreground?.group == .syntax })
  }

  @Test func eachOfTwoFilesColorsItsOwnMode() throws {
    let folder = try TemporaryFolder()
    let light = Self.vscode("'tokenColors': \(Self.rules([("'string'", "#060")]))")
      .replacing("#000", with: "#fefefe").replacing("#fff", with: "#111")
    let paths = try [folder.write("a.yaml", EditorFixtures.base16), folder.write("b.json", light)]
    let theme = try ThemeImporter().importTheme(at: paths).theme
    #expect([theme.light[.syntaxString], theme.dark[.syntaxString]] == ["#006600", "#b8cc52"])
  }

  @Test func aSchemeThatStandsInForAThemeAdaptsToTheLevel() throws {
    let text = Self.vscode("'tokenColors': \(Self.rules([("'comment'", "#999")]))")
    let theme = try #require(
      try ThemeImporter().importIfForeign(Array(text.utf8), name: "a", folder: nil)
    ).theme
    #expect(theme.dark[.syntaxComment] == "#999999")
    var strict = theme
    strict.level = .aaa
    #expect(strict.dark[.syntaxComment].contrast(with: strict.dark[.surfaceRaised]) >= 7)
    #expect(ThemeValidator(level: .aaa).validate(theme).checkedPairCount == 40)
  }

  @Test func aTerminalSchemeLooksTheSameBeforeAndAfterSaving() throws {
    let theme = try EditorFixtures.imported(Theme.awkward.exported(as: .kitty)).theme
    #expect(!theme.json().contains("syntax"))
    #expect(try Theme(json: theme.json()).dark == theme.dark)
  }
}
