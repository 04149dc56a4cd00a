import Testing
import TintproofStudio
import TintproofTesting
import TintproofUI

@MainActor
struct ResizingTests {
  static let tiny: Size = Size(width: 40, height: 8)
  static let narrow: Size = Size(width: 80, height: 24)
  static let wide: Size = Size(width: 130, height: 24)

  let home: TestHome
  let workspace: Workspace
  let screen: TestScreen

  init() throws {
    let store = ThemeStore()
    home = try TestHome()
    workspace = try home.open(store: store)
    screen = TestScreen(Studio(store: store, workspace: workspace), store: store)
  }

  /// Each case is the keys that lead to some state: a half-typed colour, a scrolled list, the three
  /// kinds of dialog, a search, the command palette, the picker, the help, the inspector and a page.
  @Test(arguments: [
    "e\n#12", "e" + String(repeating: "j", count: 30) + "kkk", "n#D9480F\tac", "x\tout", "Wnew",
    "/tog", ":for", "pjj", "?", "illj", "/text field\n\tv2", "/toggle\n\t\t",
  ])
  func aTooSmallWindowKeepsEverythingAndIgnoresKeys(keys: String) {
    screen.type(keys)
    let before = screen.frame
    let focus = screen.focused?.frame
    let document = workspace.document
    for size in [Self.tiny, Size(width: 55, height: 40), Size(width: 200, height: 11)] {
      screen.resize(to: size)
      #expect(screen.text.contains("56×12 needed") && screen.text.contains("q quit"))
      screen.type("7tafun\t\n")
      screen.press(.down, .backspace, .escape, .control("s"))
      screen.paste("pasted")
      screen.click(at: Point(x: 5, y: 5))
      screen.resize(to: Self.narrow)
      #expect(screen.frame.lines == before.lines)
      #expect(screen.frame.snapshot == before.snapshot && screen.frame.cursor == before.cursor)
      #expect(screen.focused?.frame == focus && workspace.document == document)
    }
  }

  @Test func aTooSmallWindowQuitsEvenFromATextField() {
    screen.type("n#D9")
    screen.resize(to: Self.tiny)
    screen.press("q")
    #expect(screen.hasQuit)
  }

  @Test func aTooSmallWindowConfirmsQuittingAndKeepsUnsavedWork() {
    screen.type("e\nteal\n")
    screen.resize(to: Self.tiny)
    screen.press("q")
    #expect(!screen.hasQuit && screen.text.contains("Not saved"))
    screen.press("q")
    #expect(screen.hasQuit)
    workspace.close(discardingChanges: false)
    #expect(home.start().recoverable?.name == "acme")
  }

  @Test func typingInTheEditorContinuesWhileTheSidebarComesAndGoes() throws {
    screen.type("e\n#0")
    screen.resize(to: Self.wide)
    screen.type("0a")
    screen.resize(to: Self.narrow)
    screen.type("0b0")
    #expect(try screen.control("value").value == "#00a0b0")
  }

  @Test func aSearchContinuesWhenTheEditorComesBackBesideIt() {
    screen.type("e/to")
    screen.resize(to: Self.wide)
    screen.type("gg")
    #expect(screen.frame.lines[0].contains("Toggle") && screen.text.contains("togg"))
  }

  @Test func theEditorKeepsItsScrollOffsetWhileASearchTakesItsRoom() {
    screen.resize(to: Self.wide)
    screen.type("e" + String(repeating: "j", count: 30) + "kkk/")
    let before = screen.text
    screen.resize(to: Self.narrow)
    #expect(!screen.text.contains("Palette"))
    screen.resize(to: Self.wide)
    #expect(screen.text == before)
  }
}
