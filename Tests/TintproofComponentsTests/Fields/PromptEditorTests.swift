import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct PromptEditorTests {
  private struct Chat: View {
    let text: Box<String> = Box("")
    let sent: Box<[String]> = Box([])
    let history: Box<[String]> = Box([])
    let isBusy: Box<Bool> = Box(false)
    let rowsAbove: Box<Int> = Box(0)

    private static let candidates: [PromptEditor.Completion] = [
      .init("/revert", detail: "Take back"), .init("/review", detail: "Look over"),
      .init("@src/"), .init("@src/main.swift"),
    ]

    var body: some View {
      VStack {
        ForEach(0..<rowsAbove.value) { Text("Message \($0)") }
        PromptEditor("Ask", text: text.binding, maximumRows: 3) { sent.value.append($0) }
          .history(history.binding).sendDisabled(isBusy.value)
          .completions { word in Self.candidates.filter { $0.text.hasPrefix(word) } }
        Button("Stop") {}
        KeyHints()
      }
    }
  }

  private let chat: Chat = Chat()
  private let screen: TestScreen

  init() {
    screen = TestScreen(chat, size: Size(width: 50, height: 12))
  }

  private var list: DrawnControl? { try? screen.control("Completions") }

  @Test func enterSendsAndEmptiesButNeverSendsABlank() {
    screen.type("\n  \n")
    #expect(chat.sent.value.isEmpty)
    screen.type("hello \n")
    screen.press(.control("_"))
    #expect(chat.sent.value == ["  hello"] && chat.text.value == "")
  }

  @Test func lineBreaksDoNotSend() {
    screen.press("a", .alt(.enter), "b", .shift(.enter))
    screen.paste("c\r\nd\n")
    #expect(chat.sent.value.isEmpty && chat.text.value == "a\nb\nc\nd\n")
    #expect(screen.text.contains("enter send   alt+enter new line"))
  }

  @Test func aTextAreaTakesShiftEnterButLeavesAltEnterToTheApp() {
    let area = TestScreen(TextArea("Notes", text: chat.text.binding))
    area.press("a", .shift(.enter))
    #expect(!area.send(.key(.alt(.enter))))
    #expect(chat.text.value == "a\n")
  }

  @Test func itGrowsToItsLimitThenScrollsAndShrinksAgain() throws {
    var heights: [Int] = []
    for line in ["one", "\ntwo", "\nthree", "\nfour"] {
      screen.paste(line)
      heights.append(try screen.control("Ask").frame.height)
    }
    #expect(heights == [3, 4, 5, 5])
    #expect(!screen.text.contains("one") && screen.text.contains("four"))
    screen.press(.enter)
    #expect(try screen.control("Ask").frame.height == 3)
    screen.paste("start " + String(repeating: "word ", count: 10))
    #expect(try screen.control("Ask").frame.height == 4 && screen.text.contains("start"))
  }

  @Test func whileSendingIsDisabledTheTextStays() {
    chat.isBusy.value = true
    screen.type("next\n!")
    #expect(chat.sent.value.isEmpty && !screen.text.contains("enter send"))
    chat.isBusy.value = false
    screen.press(.enter)
    #expect(chat.sent.value == ["next!"])
  }

  @Test func theAppMayPutAMessageBack() {
    let text = chat.text
    let screen = TestScreen(PromptEditor(text: text.binding) { text.value = $0 })
    screen.type("offline\n!")
    #expect(text.value == "offline!")
  }

  @Test func historyIsPastTheFirstAndLastRowAndKeepsTheDraft() {
    chat.history.value = ["stored"]
    screen.type("new\nnew\n")
    #expect(chat.history.value == ["stored", "new"])
    screen.paste("a\nb")
    let seen = ([.up, .up, .up, .up, .down, .down] as [Key]).map {
      screen.press($0)
      return chat.text.value
    }
    #expect(seen == ["a\nb", "new", "stored", "stored", "new", "a\nb"])
    screen.press(.down)
    #expect(screen.focused?.label == "Stop")
  }

  @Test func anEditorKeepsItsOwnHistoryAndARecalledCommandOpensNoList() {
    let editor = PromptEditor(text: chat.text.binding) { _ in }
      .completions { $0.hasPrefix("/") ? [PromptEditor.Completion("/test")] : [] }
    let screen = TestScreen(editor)
    screen.type("first\n/test\n")
    screen.press(.up, .up)
    #expect(chat.text.value == "first")
  }

  @Test(arguments: [Key.tab, .enter])
  func aCompletionIsAcceptedAsOneStep(key: Key) {
    screen.type("do /re")
    #expect(screen.text.contains("/review  Look over") && screen.focused?.label == "Ask")
    screen.press(.down, key)
    #expect(chat.text.value == "do /review " && chat.sent.value.isEmpty && list == nil)
    screen.press(.control("_"))
    #expect(chat.text.value == "do /re")
  }

  @Test func aCompletionReplacesTheWholeWordAndUsesTheSpaceAfterIt() {
    screen.paste("/rxx it")
    screen.press(.home, .right, .right, .tab, .up, .tab, "!")
    #expect(chat.text.value == "/review !it")
  }

  @Test func aFolderKeepsTheListOpen() {
    screen.type("@s\t")
    #expect(chat.text.value == "@src/")
    screen.press(.down, .tab)
    #expect(chat.text.value == "@src/main.swift ")
  }

  @Test func escapeClosesTheListAndTabMovesOnWhenThereIsNothingToComplete() {
    screen.type("/re")
    screen.press(.escape)
    #expect(list == nil)
    screen.type("\nhello\t")
    #expect(chat.sent.value == ["/re"] && screen.focused?.label == "Stop")
  }

  @Test func aClickAcceptsACompletion() throws {
    screen.type("/")
    screen.click(at: try #require(list).frame.offset(x: 3, y: 1).origin)
    #expect(chat.text.value == "/review " && screen.focused?.label == "Ask")
  }

  @Test func theListOpensWhereThereIsRoom() throws {
    screen.type("/")
    #expect(try #require(list).frame.y > screen.control("Ask").frame.maxY)
    chat.rowsAbove.value = 7
    #expect(try #require(list).frame.maxY < screen.control("Ask").frame.y)
    try screen.assertReadable()
  }

  @Test func inArabicTheMarkAndTheListAreOnTheRight() throws {
    let screen = TestScreen(
      chat, size: Size(width: 50, height: 12), options: ViewOptions(locale: "ar"))
    screen.type("/")
    #expect(screen.text.split(separator: "\n")[1].dropLast(2).last == "‹")
    #expect(try screen.control("اقتراحات").frame.maxX == 49)
  }

  @Test(arguments: [0, 1, 3, 9])
  func itWorksInATinyWindow(side: Int) {
    let editor = PromptEditor(text: chat.text.binding, maximumRows: -1) { _ in }
      .completions { [PromptEditor.Completion($0 + "日\u{1b}[2J", detail: "a\nb")] }
    let screen = TestScreen(editor)
    screen.resize(to: Size(width: side, height: side))
    screen.type("a\tb")
    #expect(chat.text.value == "a日\u{1b}[2J b" && !screen.text.contains("\u{1b}"))
  }

  @Test func aListAboveTheBoxLeavesItsFocusRingWhole() {
    chat.rowsAbove.value = 7
    let ring = screen.frame.lines[7]
    screen.type("/re")
    #expect(screen.frame.lines[..<7].contains { $0.contains("Look over") })
    #expect(ring.contains("━━") && screen.frame.lines[7] == ring)
  }

  @Test func theThemeChoosesThePromptMark() {
    var theme = Theme.standard
    theme.marks[.prompt] = "λ"
    let text = TestScreen(chat, theme: theme).text
    #expect(text.contains("λ") && !text.contains("›"))
  }
}
