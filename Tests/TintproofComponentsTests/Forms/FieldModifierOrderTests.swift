import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct FieldModifierOrderTests {
  private var field: TextField { TextField("Email", text: .constant("nope")) }

  private func submitted(_ content: some View) -> Frame {
    let screen = TestScreen(Form(onSubmit: {}) { content })
    screen.press(.enter)
    return screen.frame
  }

  @Test func aModifierDrawsTheSameBeforeAndAfterAFrame() {
    let framed = field.frame(width: 40)
    let pairs = [
      (submitted(field.required().frame(width: 40)), submitted(framed.required())),
      (submitted(field.help("Work").frame(width: 40)), submitted(framed.help("Work"))),
      (submitted(field.error("Taken").frame(width: 40)), submitted(framed.error("Taken"))),
      (submitted(field.validation(.email).frame(width: 40)), submitted(framed.validation(.email))),
    ]
    for (before, after) in pairs {
      #expect(after.text == before.text)
      #expect(after.text != submitted(framed).text)
    }
  }

  @Test func aGroupOfFieldsIsRequiredAtOnceAndKeepsItsOwnHelp() {
    var count = 0
    let screen = TestScreen(
      Form(spacing: 0, onSubmit: { count += 1 }) {
        Group {
          field.help("Own")
          TextField("Name", text: .constant(""))
        }
        .required().help("Shared")
      })
    #expect(["Email *", "Name *", "Own", "Shared"].allSatisfy { screen.text.contains($0) })
    screen.press(.enter)
    #expect(count == 0)
    #expect(screen.focused?.label == "Name")
  }

  @Test func typingReplacesTheTextOfAPaddedFieldThatSelectsAll() {
    var text = "old"
    let binding = Binding(get: { text }, set: { text = $0 })
    TestScreen(TextField("Name", text: binding).padding().selectsAllOnFocus()).type("new")
    #expect(text == "new")
  }

  @Test func theNearestSubmitActionTakesEnterFromTheForm() {
    var heard: [String] = []
    let screen = TestScreen(
      Form(onSubmit: { heard.append("form") }) {
        Group {
          field.onSubmit { heard.append("own") }
          field.padding(.leading).onSubmit { heard.append("padded") }
          field
          Button("Go") { heard.append("button") }
        }
        .onSubmit { heard.append("group") }
        field
      }, size: Size(width: 40, height: 30))
    for _ in 0..<5 { screen.press(.enter, .tab) }
    #expect(heard == ["own", "padded", "group", "button", "form"])
  }
}
