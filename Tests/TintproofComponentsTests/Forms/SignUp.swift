import TintproofUI

/// A form with each kind of field, and one that an answer brings out.
@MainActor
@Observable
final class SignUp {
  var email: String = ""
  var password: String = ""
  var plan: String = "Starter"
  var seats: String = "5"
  var notes: String = ""
  var agrees: Bool = false
  var isLoading: Bool = false
  var submissions: Int = 0

  var view: some View { Fields(model: self) }

  func submit() { submissions += 1 }

  private struct Fields: View {
    @Bindable var model: SignUp

    var body: some View {
      Form(onSubmit: model.submit) {
        TextField("Email", text: $model.email, kind: .email).required().validation(.email)
        TextField("Password", text: $model.password, kind: .secure)
          .help("Eight or more.").validation(.length(min: 8))
        RadioGroup("Plan", selection: $model.plan, options: ["Starter", "Team"])
        if model.plan == "Team" {
          TextField("Seats", text: $model.seats).validation(.integer(in: 1...50))
        }
        TextArea("Notes", text: $model.notes, rows: 2)
        TextField("Coupon", text: .constant("")).required().disabled()
        Checkbox("Terms", isOn: $model.agrees).required()
        SubmitButton("Create").loading(model.isLoading)
      }
    }
  }
}
