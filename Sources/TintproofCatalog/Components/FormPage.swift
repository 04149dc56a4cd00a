import TintproofUI

extension CatalogPage {
  static let form: CatalogPage = CatalogPage(
    "components/form", title: "Form",
    summary: "Fields that are checked and sent together.",
    examples: [
      Example(
        "Checked on leaving and on submit",
        code: """
          @State var email = ""
          @State var agrees = false
          Form(onSubmit: { print(email) }) {
            TextField("Work email", text: $email)
              .validation(.required, .email)
            Checkbox("Accept the terms",
              isOn: $agrees)
              .required()
            SubmitButton("Create account")
          }
          """
      ) { AccountForm() },
      Example(
        "Errors",
        code: """
          @State var team = "acme"
          TextField("Team", text: $team)
            .error("That name is taken.")
          """
      ) {
        Live("acme") { team in
          TextField("Team", text: team).help("That name is free.")
            .error(team.wrappedValue == "acme" ? "That name is taken." : nil)
        }
      },
      .keys(["tab, shift+tab": "next, previous field", "enter": "submit"]),
    ])
}

private struct AccountForm: View {
  @State private var email: String = ""
  @State private var seats: String = "5"
  @State private var agrees: Bool = false
  @State private var created: String?

  var body: some View {
    Form(onSubmit: create) {
      Grid(columns: [.flexible(weight: 2), .fill]) {
        TextField("Work email", text: $email, kind: .email, placeholder: "ops@acme.example")
          .help("Invoices go here.").validation(.required, .email)
        TextField("Seats", text: $seats, kind: .number)
          .help("Up to 50.").validation(.integer(in: 1...50))
      }
      Checkbox("Accept the terms", isOn: $agrees).required()
      SubmitButton("Create account")
      if let created { Text("Created an account for \(created).").foreground(.tone(.success)) }
    }
  }

  private func create() { created = email }
}
