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
        Text(environment.localized(Words.createAccount)).textStyle(.title)
        Text(environment.localized(Words.trial)).foreground(.muted)
      }
      Grid(minimumColumnWidth: 24) {
        TextField(environment.localized(Words.company), text: $company, placeholder: "Acme Cloud")
          .required().validation(.length(max: 40)).identifier("company")
        TextField(
          environment.localized(Words.email), text: $email, kind: .email,
          placeholder: "ops@acme.example"
        )
        .required().validation(.email).identifier("email")
        TextField(environment.localized(Words.password), text: $password, kind: .secure)
          .required().validation(.length(min: 10)).identifier("password")
        TextField(environment.localized(Words.repeatPassword), text: $repeated, kind: .secure)
          .required().validation(.matching(password)).identifier("repeated")
      }
      Checkbox(environment.localized(Words.terms), isOn: $acceptsTerms).required().identifier(
        "terms")
      SubmitButton(environment.localized(Words.createAccount)).identifier("submit")
    }
    .frame(maxWidth: 76)
    .aside(environment.localized(Words.plan)) { plan }
  }

  @ViewBuilder
  private var plan: some View {
    HStack(alignment: .bottom) {
      DisplayText("39").foreground(.tone(.primary))
      Text(environment.localized(Words.monthly)).foreground(.muted)
    }
    VStack {
      Fact(name: Words.seats) { Text("25") }
      Fact(name: Words.storage) { Text("50 GB") }
      Fact(name: Words.requests) { Text("2M") }
    }
  }

  private func submit() {
    model.signUp(company: company, email: email)
    model.toasts.append(
      Toast(environment.localized(Words.welcome.with("company", company)), tone: .success))
  }
}
