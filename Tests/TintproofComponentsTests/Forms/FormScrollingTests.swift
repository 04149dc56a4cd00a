import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct FormScrollingTests {
  private let values: [String] = ["Ada", "Lovelace", "London"]

  private func submit() { Issue.record("No test here submits the form.") }

  private var fields: some View {
    ForEach(0..<3) { TextField("Field \($0)", text: .constant(values[$0])) }
  }

  private func form(hasSpacer: Bool = false) -> some View {
    Form(onSubmit: submit) {
      fields
      if hasSpacer { Spacer() }
      SubmitButton("Save")
    }
  }

  @Test(arguments: [1, 2, 3, 6, 10, 12], [false, true])
  func theFocusedFieldShowsItsValue(height: Int, hasSpacer: Bool) {
    let screen = TestScreen(form(hasSpacer: hasSpacer), size: Size(width: 30, height: height))
    for text in values + ["Save", "Ada"] {
      #expect(screen.text.contains(text), "\(screen.text)")
      screen.press(.tab)
    }
  }

  @Test func shrinkingKeepsTheFocusAndTheCursor() {
    let city = Box("London")
    let screen = TestScreen(
      Form(onSubmit: submit) {
        fields
        TextField("City", text: city.binding)
      })
    screen.press(.shift(.tab), .home, "x")
    screen.resize(to: Size(width: 30, height: 5))
    #expect(screen.text.contains("xLondon"))
    screen.type("y")
    #expect(city.value == "xyLondon")
  }

  @Test func aTallTextAreaKeepsItsCursorVisible() {
    let screen = TestScreen(
      Form(onSubmit: submit) { TextArea("Notes", text: Box("").binding, rows: 8) },
      size: Size(width: 30, height: 4))
    screen.type("\n\n\n\n\n\nlast")
    #expect(screen.text.contains("last"))
  }

  @Test func aFormThatFitsOrIsInAScrollViewIsDrawnAsAStack() {
    let stack = VStack(spacing: .md) {
      fields
      SubmitButton("Save")
    }
    let exact = Size(width: 30, height: 13)
    #expect(TestScreen(form(), size: exact).text == TestScreen(stack, size: exact).text)
    let short = Size(width: 30, height: 6)
    #expect(
      TestScreen(ScrollView { form() }, size: short).text
        == TestScreen(ScrollView { stack }, size: short).text)
  }

  @Test func aLongListShrinksInsteadOfScrollingTheForm() {
    let form = Form(onSubmit: submit) {
      TextField("Name", text: .constant("Ada"))
      List(0..<100, id: \.self, selection: .constant(nil)) { Text("row \($0)") }
      SubmitButton("Save")
    }
    let text = TestScreen(form, size: Size(width: 30, height: 10)).text
    #expect(text.contains("Ada") && text.contains("row 0") && text.contains("Save"))
  }
}
