import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct FormTests {
  private let model: SignUp = SignUp()
  private let tall: Size = Size(width: 60, height: 50)

  private func fillIn() {
    model.email = "ops@acme.example"
    model.password = "12345678"
    model.agrees = true
  }

  @Test func anErrorShowsOnLeavingAndClearsWhenFixed() {
    let screen = TestScreen(model.view, size: tall)
    screen.type("ops@acme")
    #expect(!screen.text.contains("Enter an address"))
    screen.press(.tab, .shift(.tab))
    #expect(screen.text.contains("Enter an address"))
    screen.type(".example")
    #expect(!screen.text.contains("Enter an address"))
  }

  @Test func openingAPopupIsNotLeaving() {
    let picker = Picker("Region", selection: .constant("Oslo"), options: ["Oslo", "Lima"])
    let screen = TestScreen(picker.validation(.matching("Lima")))
    screen.press(.space)
    #expect(screen.text.contains("Lima"))
    screen.press(.escape)
    #expect(!screen.text.contains("differ"))
  }

  @Test func aClickOnSubmitLandsAndSendsTheFocusBackToTheFieldItLeft() throws {
    let screen = TestScreen(model.view, size: tall)
    try screen.click("Create")
    #expect(screen.focused?.label == "Email")
    #expect(screen.text.contains("3 fields need attention."))
    #expect(screen.text.contains("This is needed to go on."))
    #expect(model.submissions == 0)
    screen.type("ops@acme.example")
    #expect(screen.text.contains("2 fields need attention."))
  }

  @Test func theFirstInvalidFieldIsScrolledIntoSight() throws {
    let screen = TestScreen(ScrollView { model.view }, size: Size(width: 60, height: 8))
    try screen.focus("Create")
    #expect(!screen.text.contains("Email"))
    screen.press(.enter)
    #expect(screen.focused?.label == "Email")
    #expect(screen.text.contains("Fill in this field."))
  }

  @Test func anErrorBelowTheLastVisibleRowIsScrolledIntoSight() throws {
    let form = Form(onSubmit: model.submit) {
      Text("One\nTwo\nThree")
      Checkbox("Terms", isOn: .constant(false)).required()
      SubmitButton("Create")
    }
    let screen = TestScreen(ScrollView { form }, size: Size(width: 40, height: 5))
    screen.press(.enter)
    #expect(screen.text.contains("This is needed to go on."))
  }

  @Test func enterSubmitsExceptInATextAreaOrWhileLoading() throws {
    fillIn()
    let screen = TestScreen(model.view, size: tall)
    screen.press(.enter)
    #expect(model.submissions == 1)
    model.isLoading = true
    screen.press(.enter)
    model.isLoading = false
    try screen.focus("Notes")
    screen.press(.enter)
    #expect(model.submissions == 1)
    #expect(model.notes == "\n")
  }

  @Test func anActionThatEmptiesTheFormShowsNoErrors() {
    let name = Box("api")
    let clear: @MainActor () -> Void = { name.value = "" }
    let screen = TestScreen(
      Form(onSubmit: clear) {
        TextField("Name", text: name.binding).required()
        SubmitButton("Add")
      })
    screen.press(.tab, .enter)
    #expect(name.value == "")
    #expect(!screen.text.contains("Fill in"))
  }

  @Test func emptiedFieldsAreCheckedWhenFilledOrSentButNotWhenPassed() {
    let name = Box("api")
    let email = Box("ops@acme.example")
    let clear: @MainActor () -> Void = {
      name.value = ""
      email.value = ""
    }
    let screen = TestScreen(
      Form(onSubmit: clear) {
        TextField("Name", text: name.binding).required()
        TextField("Email", text: email.binding).validation(.email)
      })
    screen.press(.tab, .enter, .tab, .tab)
    #expect(!screen.text.contains("Fill in") && !screen.text.contains("Enter an address"))
    screen.type("ops")
    screen.press(.tab)
    #expect(!screen.text.contains("Fill in") && screen.text.contains("Enter an address"))
    screen.press(.enter)
    #expect(screen.text.contains("Fill in"))
  }

  @Test func aValueThatIsDeletedAfterSendingIsMissed() {
    let screen = TestScreen(
      Form(onSubmit: {}) {
        TextField("Name", text: Box("a").binding).required()
        SubmitButton("Save")
      })
    screen.press(.enter, .backspace, .tab)
    #expect(screen.text.contains("Fill in"))
  }

  @Test func emptyingTheFormByAClickShowsNoErrors() throws {
    let name = Box("api")
    let clear: @MainActor () -> Void = { name.value = "" }
    let screen = TestScreen(
      Form(onSubmit: clear) {
        TextField("Name", text: name.binding).required()
        SubmitButton("Add")
      })
    try screen.click("Add")
    #expect(name.value == "")
    #expect(!screen.text.contains("Fill in"))
  }

  @Test func theCountIsTranslated() {
    model.agrees = true
    let screen = TestScreen(model.view, size: tall, options: ViewOptions(locale: "ar"))
    screen.press(.enter)
    #expect(screen.controls.last?.label == "حقلان يحتاجان إلى مراجعة.")
  }
}
