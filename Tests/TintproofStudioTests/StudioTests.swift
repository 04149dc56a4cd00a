import TestSupport
import Testing
import TintproofStudio
import TintproofSystem
import TintproofTesting
import TintproofUI

/// The editor, driven by keys and clicks at 80×24.
@MainActor
final class StudioTests {
  static let file = """
    {
      // Our orange.
      "palette": { "orange": "#D9480F" },
      "light": { "primary": "{orange}" },
      "dark": { "primary": "#FFA94D" }
    }

    """

  let folder: TemporaryFolder
  let store = ThemeStore()
  let workspace: Workspace
  let screen: TestScreen

  init() throws {
    folder = try TemporaryFolder()
    workspace = Workspace(store: store, folders: [], environment: ProcessEnvironment())
    workspace.open(
      try ThemeDocument(contentsOfFile: folder.write("acme.json", Self.file)), isFile: true)
    screen = TestScreen(Studio(store: store, workspace: workspace), store: store)
  }

  /// Moves down the open list to a token.
  func select(_ id: String) throws {
    screen.press(.home)
    for _ in 0..<120 where try screen.control("tokens").value != id { screen.press(.down) }
    try #require(try screen.control("tokens").value == id)
  }

  func run(_ command: String) {
    screen.press(":")
    screen.type(command + "\n")
  }

  @Test func typingAColorRepaintsAndOneUndoTakesItBack() throws {
    screen.press("e", .enter)
    #expect(try screen.control("value").value == "{orange}")
    screen.type("#06c")
    #expect(store.theme.light[.primary] == "#0066cc")
    screen.type("0f")
    #expect(store.theme.light[.primary] != "#d9480f" && screen.text.contains("hex"))
    screen.type("0\n")
    #expect(store.theme.light[.primary] == "#06c0f0" && screen.text.contains("unsaved"))
    screen.press("u")
    #expect(!workspace.isDirty)
    screen.press("U")
    #expect(store.theme.light[.primary] == "#06c0f0")
  }

  @Test func aMistypedColorIsNeverKeptAndEscapeCancels() {
    screen.press("e", .enter)
    screen.type("#12345\n")
    #expect(screen.focused?.identifier == "value")
    screen.press(.tab)
    #expect(!workspace.isDirty)
    screen.press(.escape, .enter)
    screen.type("#fff")
    screen.press(.escape)
    #expect(!workspace.isDirty && screen.focused?.identifier == "tokens")
  }

  @Test func aMistypedColorIsDroppedWhenAPopupTakesTheFocus() {
    screen.type("e\n#12345")
    #expect(workspace.isDirty)
    screen.press(.control("p"))
    #expect(screen.text.contains("Repair everything") && !workspace.isDirty)
  }

  @Test func theMouseReachesTheCatalogUnderTheStudio() {
    screen.click(at: Point(x: 5, y: 7))
    #expect(screen.frame.lines[0].contains("Tokens › Colors"))
    screen.click(at: Point(x: 78, y: 0))
    #expect(screen.text.contains("Repair everything"))
  }

  @Test func theOpenedFileStaysOnOfferAfterAnotherThemeIsEdited() {
    screen.press("t", "e", .escape, "p", .home, .enter, "e")
    #expect(workspace.path == folder.path + "/acme.json")
  }

  @Test func aSliderKeepsTheOtherChannels() throws {
    let before = store.theme.light[.primary].oklch
    screen.press("e")
    try screen.focus("L")
    screen.press(.left, .left, .left, .left, .left)
    let after = store.theme.light[.primary].oklch
    #expect(
      abs(before.lightness - after.lightness - 0.05) < 0.011 && abs(before.hue - after.hue) < 2)
  }

  @Test func aBrokenRoleIsListedSuggestedAndReset() throws {
    screen.press("e")
    try select("textMuted")
    screen.press(.enter)
    screen.paste("#cccccc")
    #expect(screen.frame.lines[0].contains("3 errors"))
    screen.press(.enter, .home)
    run("list the problems")
    screen.press(.enter)
    #expect(try screen.control("tokens").value == "textMuted")
    screen.press("s")
    #expect(
      screen.frame.lines[0].contains("✓ AA") && store.theme.light.origin(of: .textMuted) == .written
    )
    screen.press("r")
    #expect(workspace.document?.bytes == Array(Self.file.utf8))
  }

  @Test func theEditorStaysReadableWhileTheThemeIsNot() throws {
    screen.press("e")
    try select("surfaceRaised")
    screen.press(.enter)
    screen.type("#1b1f29\n")
    for y in 0..<24 {
      for x in 42..<80 where screen.frame.character(at: Point(x: x, y: y))?.isLetter == true {
        let style = try #require(screen.frame.style(at: Point(x: x, y: y)))
        #expect(
          try #require(style.foreground.known).contrast(with: #require(style.background.known))
            >= 4.5)
      }
    }
    screen.press("f")
    #expect(ThemeValidator().validate(store.theme).isValid)
  }

  @Test func everyKindOfTokenIsEditedAndOnlyThatIsSaved() throws {
    run("edit the palette")
    screen.press(.enter)
    screen.type("#c2410c\n")
    run("edit scales")
    for (token, keys) in [
      ("spacing.lg", [Key.right]), ("typography.title.italic", [.space]),
      ("icons.success", ["★", .enter]),
      ("components.buttonShape", [.right]),
    ] {
      try select(token)
      screen.press(.enter)
      for key in keys { screen.press(key) }
      while screen.focused?.identifier != "tokens" { screen.press(.escape) }
    }
    screen.press(.control("s"))
    let text = try folder.read("acme.json")
    let saved = try Theme(contentsOfFile: folder.path + "/acme.json")
    #expect(text.contains("// Our orange.") && text.contains(#""primary": "{orange}""#))
    #expect(
      saved.light[.primary] == "#c2410c" && saved.spacing.lg == 5 && saved.typography.title.italic)
    #expect(saved.icons == ["success": "★"] && saved.components.buttonShape == .pill)
  }

  @Test func theInspectorOpensARoleInTheEditor() throws {
    screen.press("i")
    screen.click(at: Point(x: 1, y: 2))
    screen.press(.enter)
    #expect(try screen.control("tokens").value == "textMuted")
    #expect(screen.focused?.identifier == "tokens")
  }

  @Test func quittingWithUnsavedWorkAsks() throws {
    screen.press("e", .enter)
    screen.type("teal\nq")
    #expect(!screen.hasQuit && screen.text.contains("Save "))
    try screen.click("Cancel")
    screen.press("q")
    try screen.click("Discard")
    #expect(try screen.hasQuit && folder.read("acme.json") == Self.file)
  }

  @Test func someoneElsesChangeIsNotOverwrittenUnasked() throws {
    screen.press("e", .enter)
    screen.type("teal\n")
    try folder.write("acme.json", #"{ "name": "Theirs" }"#)
    screen.press(.control("s"))
    #expect(
      try screen.text.contains("Replace the file?") && folder.read("acme.json").contains("Theirs"))
    try screen.click("Replace")
    #expect(try folder.read("acme.json").contains("teal"))
  }

  @Test func aBrokenSaveShowsItsLine() async throws {
    try folder.write("acme.json", "{\n  \"light\": { \"primry\": \"red\" }\n}")
    try await screen.wait { screen.text.contains("2 │ \"light\"") }
    #expect(store.theme.light[.primary] == "#d9480f")
  }

  @Test func aBuiltInIsDuplicatedAndSavedUnderAName() throws {
    screen.press("t", "t", "N", .enter, .control("s"), .control("u"))
    screen.type(folder.path + "/copy.json\n")
    let copy = try Theme(contentsOfFile: folder.path + "/copy.json")
    #expect(copy.id == "my-forest" && copy.dark == Theme.forest.dark)
  }

  @Test(arguments: 0..<3 as Range<UInt64>)
  func noKeysOrClicksTrapIt(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let keys: [Key] = [
      "e", "e", .tab, .tab, .enter, .escape, .down, .down, .up, .left, .right, "]", "r", "s", "f",
      "u", "U", "a", "t",
      "b", "i", "p", "d", "+", "7", .backspace, .space, .end,
    ]
    for _ in 0..<150 {
      if Int.random(in: 0..<6, using: &random) == 0 {
        screen.click(
          at: Point(x: .random(in: 0..<80, using: &random), y: .random(in: 1..<23, using: &random)))
      } else {
        screen.press(keys.randomElement(using: &random)!)
      }
      // Its default path is outside the scratch folder.
      if screen.text.contains("Save as") { screen.press(.escape) }
    }
    #expect(screen.frame.lines.allSatisfy { $0.cellWidth == 80 })
  }
}
