import TestSupport
import Testing
import Tintproof
import TintproofFormats

struct VSCodeTests {
  @Test(arguments: [
    (ColorRole.background, "#102030"), (.text, "#cfd2d6"), (.surface, "#081018"),
    (.surfaceRaised, "#1c3044"), (.selection, "#4c5864"), (.primary, "#ffcc00"),
    (.onPrimary, "#332900"), (.link, "#66ccff"), (.error, "#ff6677"), (.warning, "#cca700"),
    (.focus, "#ffcc00"),
  ])
  func takesWhatPasses(role: ColorRole, color: String) throws {
    #expect(
      try EditorFixtures.imported(EditorFixtures.vscode).theme.dark[role].description == color)
  }

  @Test func trustsColorsAndFillsInDefaults() throws {
    let imported = try EditorFixtures.imported(EditorFixtures.vscode)
    #expect(imported.theme.appearances == [.dark])
    #expect(imported.theme.ansi.dark?[1...2].map(\.description) == ["#800000", "#0dbc79"])
    #expect(imported.notes.first == "the type is light, but the colours are dark")
  }

  @Test(arguments: [
    (
      ##"{"settings":[{"settings":{"background":"#fed","foreground":"#123"}}]}"##, "#ffeedd #112233"
    ),
    (##"{"type":"dark","colors":{"editor.foreground":"#222"}}"##, "#ffffff #222222"),
    (##"{"type":"hc","colors":{"focusBorder":"#f80"}}"##, "#000000 #ffffff"),
    (##"{"colors":{"editor.background":"#666","foreground":"#fff"}}"##, "#666666 #ffffff"),
  ])
  func findsBackgroundAndText(text: String, pair: String) throws {
    let theme = try EditorFixtures.imported(text).theme
    let roles = theme[theme.appearances[0]]
    #expect("\(roles[.background]) \(roles[.text])" == pair)
  }

  @Test func locatesTheErrorInATruncatedFile() {
    let lines = EditorFixtures.vscode.split(separator: "\n").prefix(4)
    let finding = EditorFixtures.refusal(lines.joined(separator: "\n"))
    #expect(finding?.code == .syntax && finding?.location != nil)
  }

  @Test func mergesIncludes() throws {
    let folder = try TemporaryFolder()
    try folder.write("base.json", EditorFixtures.vscode)
    let path = try folder.write(
      "themes/top.json",
      ##"""
      {"include": "..\\base.json", "colors": {"editor.background": null,
        "editor.foreground": "default", "button.background": "#f0f"}}
      """##)
    let dark = try ThemeImporter().importTheme(at: [path]).theme.dark
    #expect([dark[.background], dark[.text], dark[.primary]] == ["#102030", "#bbbbbb", "#ff00ff"])
  }

  @Test(arguments: [
    ("./top.json", "cycle"), ("gone.json", "cannot include"), (".", "cannot include"),
    ("0.json", "16 levels"),
  ])
  func refusesIncludes(name: String, cause: String) throws {
    let folder = try TemporaryFolder()
    for step in 0..<20 { try folder.write("\(step).json", #"{"include":"\#(step + 1).json"}"#) }
    let path = try folder.write("top.json", #"{"include":"\#(name)"}"#)
    let error = #expect(throws: ImportError.self) { try ThemeImporter().importTheme(at: [path]) }
    #expect(error?.finding.message.contains(cause) == true)
  }

  @Test(arguments: [
    (#"{"include":"a.json"}"#, "no folder"), (#"{"tokenColors":[]}"#, "sets no colour"),
    (##"{"colors":{"editor.background":"#12"}}"##, "not a colour"),
    (#"{"tokenColors":[],"colors":[]}"#, "must be an object"),
  ])
  func refuses(text: String, cause: String) {
    #expect(EditorFixtures.refusal(text)?.message.contains(cause) == true)
  }
}
