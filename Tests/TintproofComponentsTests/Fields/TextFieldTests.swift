import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct TextFieldTests {
  nonisolated static let edits: [(keys: [Key], result: String)] = [
    ([.backspace], "git push --for"),
    ([.control("a"), .delete, "G"], "Git push --forc"),
    ([.control("w")], "git push "),
    ([.alt(.backspace)], "git push --"),
    ([.alt("b"), .alt("b"), .control("k")], "git "),
    ([.home, .alt("f"), .control("u"), .end, .control("y")], " push --forcgit"),
    ([.home, .alt("d")], " push --forc"),
    ([.control("t")], "git push --focr"),
    ([.shift(.left), .shift(.left), "x"], "git push --fox"),
    ([.alt("a"), .backspace], ""),
    ([.alt("a"), .left, "!"], "!git push --forc"),
  ]

  @Test(arguments: edits)
  func readlineKeysEdit(keys: [Key], result: String) {
    let text = Box("git push --forc")
    let screen = TestScreen(TextField("Command", text: text.binding))
    for key in keys { screen.press(key) }
    #expect(text.value == result)
  }

  @Test(arguments: ["👍🏽", "🇯🇵", "e\u{301}", "👩‍💻"])
  func aClusterEditsAsOneCharacter(cluster: String) {
    let text = Box("a")
    let screen = TestScreen(TextField("Name", text: text.binding))
    for scalar in cluster.unicodeScalars { screen.type(String(scalar)) }
    screen.press(.left, "b", .delete)
    #expect(text.value == "ab")
  }

  @Test(arguments: [
    (TextField.Kind.text, "a 1.5 b"), (.email, "a1.5b"), (.number, "1.5"),
  ])
  func aPasteBecomesOneLineOfWhatTheKindTakes(kind: TextField.Kind, result: String) {
    let text = Box("")
    TestScreen(TextField("Value", text: text.binding, kind: kind)).paste("a 1.5\nb\n")
    #expect(text.value == result)
  }

  @Test func aSecretIsNeitherShownNorCopied() throws {
    let screen = TestScreen(TextField("Token", text: .constant("hunter2"), kind: .secure))
    screen.press(.alt("a"), .control("c"))
    #expect(screen.text.contains("•••••••") && !screen.text.contains("hunter"))
    #expect(try screen.control("Token").value.isEmpty && screen.clipboard == nil)
  }

  @Test func theMouseMovesTheCursorAndSelects() {
    let screen = TestScreen(TextField("City", text: .constant("東京 tower")))
    screen.send(.mouse(Mouse(.press, at: Point(x: 4, y: 1))))
    screen.send(.mouse(Mouse(.drag, at: Point(x: 9, y: 1))))
    screen.press(.control("c"))
    #expect(screen.clipboard == "京 to")
    #expect(screen.frame.cursor?.position == Point(x: 9, y: 1))
  }

  @Test func longTextScrollsWithTheCursorAndSaysItIsCut() {
    let field = TextField("", text: .constant("abcdefghijkl"))
    let screen = TestScreen(field, size: Size(width: 10, height: 3))
    #expect(screen.frame.lines[1] == "┃ …ijkl  ┃")
    screen.press(.home)
    #expect(screen.frame.lines[1] == "┃ abcde… ┃")
  }

  @Test func typedKeysDoNotReachBindings() {
    var hasQuit = false
    let text = Box("")
    let form = VStack {
      TextField("Name", text: text.binding)
      KeyHints()
    }
    let screen = TestScreen(form.onKey("q", label: "quit") { hasQuit = true })
    screen.press("q")
    #expect(text.value == "q" && !hasQuit && !screen.text.contains("quit"))
  }

  @Test func aTabIsKeptAndDrawnAsOneSpace() {
    let text = Box("")
    let screen = TestScreen(TextField("Row", text: text.binding))
    screen.paste("a\tb")
    #expect(text.value == "a\tb" && screen.text.contains(" a b "))
  }

  @Test func aSecretIsReportedBeforeItsBindingIsSet() {
    var reported: Set<String> = []
    var password = ""
    var wasReportedFirst = false
    let binding = Binding(
      get: { password },
      set: {
        wasReportedFirst = reported.contains($0)
        password = $0
      })
    let fields = VStack {
      TextField("Password", text: binding, kind: .secure)
      TextField("Name", text: .constant("Ada"))
    }
    TestScreen(fields.onSecret { reported.insert($0) })
      .paste("wq-81-kv")
    #expect(wasReportedFirst && reported == ["wq-81-kv"])
  }
}
