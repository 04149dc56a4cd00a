import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct UndoTests {
  enum Editor: CaseIterable {
    case field, area, prompt
  }

  private let undo: Key = .control("_")
  private let redo: Key = .alt("_")
  private let size: Size = Size(width: 30, height: 6)

  private func screen(_ editor: Editor, _ text: Binding<String>) -> TestScreen {
    switch editor {
    case .field: TestScreen(TextField("Title", text: text), size: size)
    case .area: TestScreen(TextArea("Notes", text: text), size: size)
    case .prompt: TestScreen(PromptEditor(text: text) { _ in }, size: size)
    }
  }

  /// The text after each of `count` presses of `key`.
  private func texts(_ text: Box<String>, pressing key: Key, _ count: Int, on screen: TestScreen)
    -> [String]
  {
    (0..<count).map { _ in
      screen.press(key)
      return text.value
    }
  }

  @Test(arguments: Editor.allCases)
  func typingGoesByWordAndAPasteOrAKillIsOneStep(editor: Editor) {
    let text = Box("")
    let screen = screen(editor, text.binding)
    screen.type("ship it")
    screen.paste(" on Monday")
    screen.press(.control("w"), .backspace, .backspace)
    let steps = ["", "ship ", "ship it", "ship it on Monday", "ship it on ", "ship it o"]
    #expect(texts(text, pressing: undo, 6, on: screen) == steps.dropLast().reversed() + [""])
    #expect(texts(text, pressing: redo, 6, on: screen) == steps.dropFirst() + ["ship it o"])
  }

  @Test(arguments: Editor.allCases)
  func theCursorAndTheSelectionComeBack(editor: Editor) {
    let text = Box("abcd")
    let screen = screen(editor, text.binding)
    screen.press(.left, .shift(.left), .shift(.left))
    let selected = screen.frame.snapshot
    screen.press("x", .end, undo)
    #expect(screen.frame.snapshot == selected)
    screen.press("y", redo)
    #expect(text.value == "ayd")
  }

  @Test func aMoveEndsAStep() {
    let text = Box("")
    screen(.field, text.binding).press("a", "b", .left, "c", undo)
    #expect(text.value == "ab")
  }

  @Test(arguments: Editor.allCases)
  func aBindingMayFilterAndTransform(editor: Editor) {
    let text = Box("")
    let binding = Binding(
      get: { text.value }, set: { text.value = $0.filter { !$0.isNumber }.uppercased() })
    let screen = screen(editor, binding)
    screen.type("a1b cd")
    screen.paste("42")
    #expect(texts(text, pressing: undo, 2, on: screen) == ["AB ", ""])
    #expect(texts(text, pressing: redo, 2, on: screen) == ["AB ", "AB CD"])
  }

  @Test func onChangeMayTransform() {
    struct Code: View {
      let text: Box<String>
      var body: some View {
        TextField("Code", text: text.binding)
          .onChange(of: text.value) { text.value = $0.uppercased() }
      }
    }
    let text = Box("")
    let screen = TestScreen(Code(text: text), size: size)
    screen.type("ab cd")
    #expect(texts(text, pressing: undo, 2, on: screen) == ["AB ", ""])
  }

  @Test(arguments: Editor.allCases, [true, false])
  func textThatTheAppLoadsStartsANewHistory(editor: Editor, followsAKey: Bool) {
    let text = Box("")
    let screen = screen(editor, text.binding)
    screen.type("first record")
    if followsAKey { screen.press(.function(2)) } else { screen.advance(by: .seconds(1)) }
    text.value = "second"
    screen.type("!")
    #expect(texts(text, pressing: undo, 2, on: screen) == ["second", "second"])
  }

  @Test func aSecureFieldHasNoHistoryEvenOnceItIsShown() {
    struct Password: View {
      let text: Box<String>
      let kind: Box<TextField.Kind>
      var body: some View { TextField("Password", text: text.binding, kind: kind.value) }
    }
    let text = Box("")
    let kind = Box(TextField.Kind.text)
    let screen = TestScreen(Password(text: text, kind: kind), size: size)
    screen.type("old ")
    kind.value = .secure
    screen.press("x", .control("u"), undo)
    #expect(text.value == "")
    kind.value = .text
    screen.press(undo)
    #expect(text.value == "")
  }

  @Test func clearingASearchCanBeUndone() {
    let text = Box("refund")
    let screen = TestScreen(TextField("Find", text: text.binding, kind: .search), size: size)
    #expect(texts(text, pressing: .escape, 1, on: screen) == [""])
    #expect(texts(text, pressing: .control("/"), 1, on: screen) == ["refund"])
  }

  @Test func anAppKeepsTheKeysThatItBindsAndControlZStillSuspends() {
    let text = Box("")
    let presses = Box(0)
    let field = TextField("Title", text: text.binding).onKey(undo) { presses.value += 1 }
    let screen = TestScreen(field, size: size)
    screen.press("a", undo)
    #expect(!screen.send(.key(.control("z"))))
    #expect(presses.value == 1 && text.value == "a")
  }

  @Test func onlyTheFocusedFieldIsUndone() {
    let texts = [Box(""), Box("")]
    let fields = ForEach(0..<2) { TextField("Line \($0)", text: texts[$0].binding) }
    TestScreen(VStack { fields }, size: size).press("a", .tab, "b", .tab, undo, undo)
    #expect(texts.map(\.value) == ["", "b"])
  }

  @Test func onlyTheLast500StepsAreKept() {
    let text = Box("0")
    let screen = TestScreen(TextField("", text: text.binding), size: Size(width: 8, height: 3))
    for number in 1...503 {
      screen.press(.alt("a"))
      screen.paste("\(number)")
    }
    #expect(texts(text, pressing: undo, 501, on: screen).suffix(3) == ["4", "3", "3"])
  }

  @Test(arguments: Editor.allCases, [1, 2, 3] as [UInt64])
  func undoingEverythingGivesTheFirstTextAndRedoingTheLast(editor: Editor, seed: UInt64) throws {
    let keys: [Key] = [
      "a", "é", "日", " ", "\u{301}", "क", "\u{94d}", "🏽", .backspace, .delete, .left, .right, .home,
      .shift(.left), .shift(.end), .shift(.enter), .up, .control("w"), .control("k"),
      .control("y"), .control("t"), undo, redo,
    ]
    let events = keys.map(Event.key) + [.paste("👍 è\nกิ่"), .paste("🇩")]
    var generator = SeededGenerator(seed: seed)
    let text = Box("naïve 🇩🇪 plan")
    let screen = screen(editor, text.binding)
    for _ in 0..<60 { screen.send(try #require(events.randomElement(using: &generator))) }
    screen.paste("end")
    let last = text.value
    #expect(texts(text, pressing: undo, 61, on: screen).last == "naïve 🇩🇪 plan")
    #expect(texts(text, pressing: redo, 61, on: screen).last == last)
  }

  @Test(arguments: [
    ("กิ่", ["กิ", "ก", ""]), ("क्षि", ["क्ष", "क्", "क", ""]), ("بَ", ["ب", ""]), ("a👨‍👩‍👧", ["a"]),
    ("a👍🏽", ["a"]), ("a1\u{fe0f}\u{20e3}", ["a"]), ("a🇩🇪", ["a"]), ("ae\u{301}", ["a"]),
  ])
  func backspaceTakesOneMarkOfASyllableButAWholeEmoji(start: String, steps: [String]) {
    let text = Box(start)
    let screen = screen(.field, text.binding)
    #expect(texts(text, pressing: .backspace, steps.count, on: screen) == steps)
    screen.press(undo)
    #expect(text.value == start)
  }
}
