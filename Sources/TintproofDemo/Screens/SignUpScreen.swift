import TintproofUI

/// A form with validation.
struct SignUpScreen: View {
  let model: DemoModel

  @State private var company: String = ""
  @State private var email: String = ""
  @State private var password: String = ""
  @State private var repeated: String = ""
  @State private var acceptsTerms: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    Form(onSubmit: submit) {
      VStack {
        Text(environment.localized(Strings.createAccount)).textStyle(.title)
        Text(environment.localized(Strings.trial)).foreground(.muted)
      }
      Grid(minimumColumnWidth: 24) {
        TextField(environment.localized(Strings.company), text: $company, placeholder: "Acme Cloud")
          .required().validation(.length(max: 40)).identifier("company")
        TextField(
          environment.localized(Strings.email), text: $email, kind: .email,
          placeholder: "ops@acme.example"
        )
        .required().validation(.email).identifier("email")
        TextField(environment.localized(Strings.password), text: $password, kind: .secure)
          .required().validation(.length(min: 10)).identifier("password")
        TextField(environment.localized(Strings.repeatPassword), text: $repeated, kind: .secure)
          .required().validation(.matching(password)).identifier("repeated")
      }
      Checkbox(environment.localized(Strings.terms), isOn: $acceptsTerms).required().identifier(
        "terms")
      SubmitButton(environment.localized(Strings.createAccount)).identifier("submit")
    }
    .frame(maxWidth: 76)
    .aside(environment.localized(Strings.plan)) { plan }
  }

  @ViewBuilder
  private var plan: some View {
    HStack(alignment: .bottom) {
      DisplayText("39").foreground(.tone(.primary))
      Text(environment.localized(Strings.monthly)).foreground(.muted)
    }
    VStack {
      DetailRow(name: Strings.seats) { Text("25") }
      DetailRow(name: Strings.storage) { Text("50 GB") }
      DetailRow(name: Strings.requests) { Text("2M") }
    }
  }

  private func submit() {
    model.signUp(company: company, email: email)
    model.toasts.append(
      Toast(environment.localized(Strings.welcome.with("company", company)), tone: .success))
  }
}
