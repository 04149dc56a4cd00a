import TestSupport
import Testing
import TintproofTesting
import TintproofUI

/// Where the cursor goes when the app changes the text of an input.
@MainActor
struct CursorTests {
  enum Input: CaseIterable {
    case field, secureField, area
  }

  private func screen(
    _ input: Input, _ text: Box<String>, onSet: @escaping (String) -> String = { $0 },
    onChange: @escaping (String) -> String = { $0 }
  ) -> TestScreen {
    let binding = Binding(get: { text.value }, set: { text.value = onSet($0) })
    return TestScreen(
      WidthReader { _ in
        VStack {
          if input == .area {
            TextArea("Value", text: binding, rows: 2)
          } else {
            TextField("Value", text: binding, kind: input == .field ? .text : .secure)
          }
        }
        .onChange(of: text.value) { text.value = onChange($0) }
      }, size: Size(width: 30, height: 4))
  }

  @Test(arguments: [Input.field, .area])
  func aRejectedCharacterDoesNotMoveTheCursor(input: Input) {
    let text = Box("1234")
    let screen = screen(input, text, onSet: { $0.filter(\.isNumber) })
    screen.press(.home, "a", "9")
    #expect(text.value == "91234")
  }

  @Test(arguments: Input.allCases)
  func changingTheCaseDoesNotMoveTheCursor(input: Input) {
    let text = Box("qzj")
    let screen = screen(input, text, onChange: { $0.uppercased() })
    screen.press(.home, "x", "ß", "y")
    #expect(text.value == "XSSYQZJ")
  }

  @Test(arguments: [Input.field, .area])
  func aLengthLimitDoesNotMoveTheCursor(input: Input) {
    let text = Box("1234")
    screen(input, text, onSet: { String($0.prefix(4)) }).press(.home, "8", "9")
    #expect(text.value == "8912")
  }

  @Test(arguments: [Input.field, .area])
  func theCursorFollowsItsDigitThroughAFormatter(input: Input) {
    let text = Box("1234 5678")
    let screen = screen(
      input, text,
      onSet: { typed in
        typed.filter(\.isNumber).enumerated()
          .map { $0 > 0 && $0.isMultiple(of: 4) ? " \($1)" : "\($1)" }.joined()
      })
    screen.press(.home, .right, "0", "9")
    #expect(text.value == "1092 3456 78")
    screen.press(.right, .right, .backspace, .backspace)
    #expect(text.value == "1093 4567 8")
  }

  @Test(arguments: [Input.field, .area])
  func unrelatedTextPutsTheCursorAtTheEnd(input: Input) {
    let text = Box("draft")
    let screen = screen(input, text)
    screen.press(.home, .right)
    text.value = "final copy"
    screen.type("!")
    #expect(text.value == "final copy!")
  }

  @Test func anAreaScrollsToTheEndOfLongerText() {
    let text = Box("")
    let screen = screen(.area, text)
    text.value = "one\ntwo\nthree\nfour"
    screen.type("X")
    #expect(text.value == "one\ntwo\nthree\nfourX" && screen.text.contains("fourX"))
  }

  /// The model is an array with a cursor, into which only the accepted form of each key is typed.
  @Test(arguments: [Input.field, .area], [false, true])
  func editingThroughAFilterMatchesAModel(input: Input, usesOnChange: Bool) throws {
    var random = SeededGenerator(seed: usesOnChange ? 1 : 2)
    let clean: (String) -> String = { $0.filter(\.isLetter).uppercased() }
    let keys: [Key] = ["a", "a", "B", "é", "ß", "7", "-", .left, .left, .home, .right, .backspace]
    let text = Box("")
    let screen =
      usesOnChange ? screen(input, text, onChange: clean) : screen(input, text, onSet: clean)
    var model: [Character] = []
    var cursor = 0
    for _ in 0..<150 {
      let key = try #require(keys.randomElement(using: &random))
      screen.press(key)
      switch key {
      case .left: cursor = max(cursor - 1, 0)
      case .right: cursor = min(cursor + 1, model.count)
      case .home: cursor = 0
      case .backspace:
        guard cursor > 0 else { break }
        cursor -= 1
        model.remove(at: cursor)
      default:
        let typed = clean(String(try #require(key.character)))
        model.insert(contentsOf: typed, at: cursor)
        cursor += typed.count
      }
      try #require(text.value == String(model))
    }
  }
}
