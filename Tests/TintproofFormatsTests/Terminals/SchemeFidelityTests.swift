import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofFormats

/// A scheme has the colours that its own program would show, or the refusal says why not.
struct SchemeFidelityTests {
  private func imported(_ text: String, scheme: String? = nil, fixes: Bool = false)
    throws(ImportError) -> ImportedTheme
  {
    try ThemeImporter(scheme: scheme, fixes: fixes).importTheme(from: Array(text.utf8), name: "f")
  }

  /// The background, the text and ANSI red.
  private func colors(_ result: ImportedTheme) -> String {
    let mode = result.theme.appearances[0]
    return [
      result.theme[mode][.background], result.theme[mode][.text], result.theme.ansi[mode]?[1],
    ]
    .map { $0?.description ?? "" }.joined(separator: " ")
  }

  private static let harbour = """
    {"name": "Harbour", "background": "#101820", "foreground": "#e0e0e0", "black": "#101820",
     "red": "#cc3344", "green": "#33aa55", "yellow": "#ccaa33", "blue": "#4488ee", "cyan": "#33bbbb"}
    """

  private static func terminalSettings(_ profiles: String) -> String {
    #"{"defaultProfile": "{B}", "profiles": \#(profiles), "schemes": [\#(harbour)]}"#
  }

  private static let terminalColors = """
    "terminal.background": "#101820", "terminal.foreground": "#e0e0e0", "terminal.ansiRed": "#cc3344"
    """

  private static let sameScheme: [(String, String)] = [
    ("termux", "background=#101820\nforeground=#e0e0e0\ncolor1=#cc3344"),
    ("termux", "! a\r\nbackground: #101820\r\nforeground #e0e0e0\r\ncolor1 : #c34\r\n"),
    ("termux", "background='#101820'\nforeground='#e0e0e0'\ncolor1='#cc3344' # red"),
    (
      "xresources",
      "*background: #101820\n*foreground: #e0e0e0\n*color1: #cc3344\n"
        + "dwm.background: #ffffff\ndwm.color1: #00ff00"
    ),
    (
      "xresources",
      "XTerm*vt100.background: #101820\nXTerm*background: white\n"
        + "xterm*foreground: #e0e0e0\nXTerm*vt100.foreground: red\n"
        + "*VT100.color1: #cc3344\n*VT100*color1: blue\n*color1: blue"
    ),
    (
      "xresources",
      "Rxvt.background: white\nURxvt.background: #101820\nRxvt*foreground: #e0e0e0\n"
        + "*color1: #cc3344\n*VT100.color1: blue\nXTerm*reverseVideo: on"
    ),
    ("windows-terminal", "# Paste this\n" + harbour), ("windows-terminal", harbour + ",\n"),
    ("windows-terminal", "// Add this\n\"schemes\": [\(harbour)],"),
    (
      "windows-terminal",
      terminalSettings(
        ##"{"defaults": {"colorScheme": "Harbour", "background": "#fff"}, "list": [{"background": null}]}"##
      )
    ),
    ("windows-terminal", terminalSettings(##"[{"colorScheme": "Other", "background": "#fff"}]"##)),
    ("vscode", #"{"workbench.colorCustomizations": {\#(terminalColors)}}"#),
    ("vscode", #""workbench.colorCustomizations": {\#(terminalColors)},"#),
    ("vscode", #"{"settings": {"workbench.colorCustomizations": {"[A]": {\#(terminalColors)}}}}"#),
    ("vscode", "{\(terminalColors)}"),
    (
      "vscode",
      """
      {"workbench.colorTheme": "One Dark Pro", "workbench.colorCustomizations": {
        "[Abyss][*Dark*]": {\(terminalColors)}, "[One]": {"terminal.ansiRed": "#000"},
        "terminal.background": "#fff", "editor.foreground": "#123456"}}
      """
    ),
  ]

  @Test(arguments: sameScheme)
  func readsTheColoursThatApply(format: String, text: String) throws {
    let result = try imported(text)
    #expect(result.format.name == format && colors(result) == "#101820 #e0e0e0 #cc3344")
  }

  @Test(arguments: [
    ("XTerm*reverseVideo: true\nXTerm*color4: #0000ee", "#000000 #ffffff #cd0000"),
    ("*reverseVideo: on\nXTerm*reverseVideo: off\n*color1: red", "#ffffff #000000 #ff0000"),
    ("URxvt.reverseVideo: yes\n*background: white\n*foreground: navy", "#000080 #ffffff #cd0000"),
    // These three are what xterm reports when it is asked for its colours.
    ("*reverseVideo: true\n*background: #101820", "#ffffff #101820 #cd0000"),
    ("XTerm*reverseVideo: true\n*foreground: #802020", "#802020 #000000 #cd0000"),
    ("XTerm.background: #101820\n*background: #303030", "#303030 #000000 #cd0000"),
    // L* 10 and 90 are luminances of 0.0113 and 0.763. The last is sRGB's red, with a D65 white.
    (
      "background lab(10 0 0)\nforeground lab(90, 0, 0)\ncolor1 lab(53.241 80.092 67.203)",
      "#1b1b1b #e2e2e2 #ff0000"
    ),
    ("color1 oklch(62.796% 0.25768 29.234)  # red", "#000000 #dddddd #ff0000"),
  ])
  func convertsAndReverses(text: String, expected: String) throws {
    #expect(colors(try imported(text)) == expected)
  }

  @Test func anotherProgramIsReadOnlyOnRequest() throws {
    let text = "*color1: red\nwork*color1: blue"
    #expect(colors(try imported(text, scheme: "work")).hasSuffix("#0000ff"))
    #expect(try imported("work*color1: blue").notes[0].contains("not known to be a terminal"))
  }

  @Test func theDefaultProfileReplacesItsSchemesColours() throws {
    let result = try imported(
      Self.terminalSettings(
        """
        {"defaults": {"colorScheme": {"dark": "Harbour"}, "foreground": "#eeeeee"}, "list": [
          {"name": "A", "background": "#000"}, {"guid": "{b}", "background": "#ffffff"}]}
        """))
    #expect(colors(result) == "#ffffff #eeeeee #cc3344")
    #expect(result.notes.contains("the colours of the profile \"A\" were not read"))
  }

  /// 0.44 to the power 1.8 is 0.228, which sRGB encodes as 131 of 255.
  @Test(arguments: ["", "<key>Color Space</key><string>Calibrated</string>"])
  func calibratedColoursAreConverted(space: String) throws {
    let grey = ["Red", "Green", "Blue"].map { "<key>\($0) Component</key><real>0.44</real>" }
    let text =
      "<plist><dict><key>Ansi 1 Color</key><dict>\(grey.joined())\(space)</dict></dict></plist>"
    #expect(colors(try imported(text)).hasSuffix("#838383"))
  }

  @Test func rolesDoNotCollapse() throws {
    let blue = try imported("background #303090\ncolor4 #303090\ncolor12 #303090").theme.dark
    #expect(blue[.primary].contrast(with: blue[.background]) >= 3)
    let faint = try imported("background #202830\nforeground #607080", fixes: true).theme.dark
    #expect(faint[.text].luminance > faint[.textMuted].luminance)
  }

  @Test func settingsGiveCodeColoursAndWarnOfTheirTheme() throws {
    let text = """
      {"workbench.colorTheme": "Abyss",
       "workbench.colorCustomizations": {"editor.background": "#000", "[Red]": {"editor.background": "#300"}},
       "editor.tokenColorCustomizations": {"strings": "#aaddaa", "keywords": "#111", "[Abyss]": {
         "textMateRules": [{"scope": "keyword.control", "settings": {"foreground": "#ffaaff"}}]}}}
      """
    let result = try imported(text)
    let dark = result.theme.dark
    #expect(dark[.syntaxString] == "#aaddaa" && dark[.syntaxKeyword] == "#ffaaff")
    #expect(dark[.syntaxNumber] != dark[.text])
    #expect(result.warnings.first?.message.contains("\"Abyss\"") == true)
    #expect(try imported(text, scheme: "red").theme.dark[.background] == "#330000")
  }

  @Test(arguments: [
    (##"{"name": "H", "vars": {"sea": "#48e"}, "colors": {"accent": "sea"}}"##, "has no \"vars\""),
    (#"{"extends": "./base.json", "compilerOptions": {}}"#, "has no \"compilerOptions\""),
    (#"{"workbench.colorTheme": "Monokai"}"#, "to the theme \"Monokai\""),
    (##"{"workbench.colorCustomizations": {"terminal.background": "#12"}}"##, "not a colour"),
    (#"{"workbench.colorCustomizations": []}"#, "must be an object"),
    ("[Background]\nColor=0,0,0\n[Color0]\nColor=0,0,0", "a Konsole scheme"),
    ("# A\n\n{\"red\": }", "f:3:9"), ("color1 oklch(nan 0 0)\ncolor2 red", "not a whole colour"),
  ])
  func aRefusalGivesTheTrueReason(text: String, reason: String) {
    let error = #expect(throws: ImportError.self) { try imported(text) }
    #expect(error?.description.contains(reason) == true)
  }

  @Test(arguments: [
    ("wezterm", "WezTerm"), ("foot", "foot"), ("tmtheme", "TextMate"), ("helix", "Helix"),
    ("vim", "a Vim"), ("neovim", "Neovim"), ("btop", "btop"), ("tmux", "tmux"), ("fzf", "fzf"),
    ("lazygit", "lazygit"), ("delta", "delta"), ("swift", "Swift"), ("lipgloss", "Go source"),
    ("ratatui", "Rust"), ("textual", "Python"), ("typescript", "TypeScript"),
  ])
  func anExportThatCannotComeBackIsNamed(format: String, name: String) throws {
    let text = Theme.forest.exported(as: try #require(ExportFormat(name: format)))
    let error = #expect(throws: ImportError.self) { try imported(text) }
    #expect(error?.finding.message.contains(name) == true)
  }

  @Test(arguments: [
    ("themes/${KT}.conf", "an environment variable"), ("gone.conf", "no such file"),
    ("../out/a.conf", "it is outside"), ("link.conf", "a symbolic link leads out"),
    ("linked/a.conf", "a symbolic link leads out"), ("broken.conf", "that does not exist"),
  ])
  func aSkippedIncludeSaysWhy(name: String, reason: String) throws {
    let folder = try TemporaryFolder()
    try folder.write("out/a.conf", "color1 blue")
    let path = try folder.write("kitty/kitty.conf", "color1 red\ninclude \(name)")
    for (link, target) in ["link.conf": "../out/a.conf", "linked": "../out", "broken.conf": "x"] {
      try FileManager.default.createSymbolicLink(
        atPath: "\(folder.path)/kitty/\(link)", withDestinationPath: target)
    }
    let result = try ThemeImporter().importTheme(at: [path])
    #expect(result.notes[0].contains(reason) && colors(result).hasSuffix("#ff0000"))
  }

  @Test func damagedFilesGiveAWholeSchemeOrAReason() {
    var random = SeededGenerator(seed: 21)
    for (_, text) in Self.sameScheme {
      for _ in 0..<4 {
        var bytes = Array(text.utf8)
        bytes.remove(at: Int.random(in: bytes.indices, using: &random))
        do {
          let result = try ThemeImporter().importTheme(from: bytes, name: "sample")
          // With a damaged key, the file may be no more than JSON that holds colours.
          let isWhole = result.theme.ansi[result.theme.appearances[0]]?.count == 16
          #expect(isWhole || (result.format == .colorJSON && !result.warnings.isEmpty))
        } catch {
          #expect(error.description.contains("sample") || error.description.contains("palette"))
        }
      }
    }
  }

  @Test func settingsWithNoButtonColourOfferTheirMostUsedOne() throws {
    let result = try imported(
      """
      {"workbench.colorCustomizations": {"editor.background": "#000", "tab.border": "#f00",
       "menu.foreground": "#2afcce", "sideBar.foreground": "#2afcce", "badge.foreground": "#2afcce"}}
      """)
    #expect(result.warnings.first { $0.code == .noBrand }?.help?.contains("'#2afcce'") == true)
  }
}
