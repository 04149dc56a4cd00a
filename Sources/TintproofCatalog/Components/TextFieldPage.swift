import TintproofUI

extension CatalogPage {
  static let textField: CatalogPage = CatalogPage(
    "components/text-field", title: "Text field",
    summary: "One line of text, with readline's keys and the mouse.",
    examples: [
      .tryIt { knobs in
        let kind = knobs.choice("kind", default: .text, among: TextField.Kind.allCases)
        let state = knobs.fieldState()
        let label = knobs.text("label", "Service")
        return Sample(
          "TextField", label.literal, "text: $text", kind.argument, state: #"text = "api""#,
          modifiers: [state.modifier]
        ) {
          Live("api") { TextField(label.value, text: $0, kind: kind.value).state(state) }
        }
      },
      Example(
        "States",
        code: """
          @State var name = ""
          TextField("Project", text: $name,
            placeholder: "checkout")
            .help("Shown in the URL.")
            .required()
          """
      ) {
        Grid(columns: [.fill, .fill]) {
          Live("") {
            TextField("Project", text: $0, placeholder: "checkout").help("Shown in the URL.")
              .required()
          }
          TextField("Branch", text: .constant("main")).help("Focused").focusPreview()
          Live("acme..example") { domain in
            TextField("Domain", text: domain)
              .error(domain.wrappedValue.contains("..") ? "Remove the extra dot." : nil)
              .help("That looks right.")
          }
          TextField("Plan", text: .constant("Team")).help("Disabled").disabled()
        }
      },
      Example("Kinds") {
        Grid(columns: [.fill, .fill]) {
          Live("ops@acme.example") { TextField("Email", text: $0, kind: .email) }
          Live("12") { TextField("Replicas", text: $0, kind: .number) }
          Live("correct horse") { TextField("Token", text: $0, kind: .secure) }
          Live("") { TextField("Filter", text: $0, kind: .search, placeholder: "Service") }
        }
      },
      Example(
        "A style of your own",
        code: """
          struct Inline: FieldBoxStyle {
            func makeBody(
              configuration c: Configuration)
              -> some View
            {
              HStack {
                Text(c.isFocused ? "▸" : " ")
                c.label.foreground(.muted)
                  .frame(width: 9)
                c.content
              }
              .padding(.horizontal, .sm)
              .background(c.isFocused
                ? .tint(.primary) : .surface)
            }
          }
          TextField("Host", text: .constant(""))
            .fieldStyle(Inline())
          """
      ) {
        VStack {
          Live("db.acme.example") { TextField("Host", text: $0) }
          Live("5432") { TextField("Port", text: $0, kind: .number) }
          Live("correct horse") { TextField("Password", text: $0, kind: .secure) }
        }
        .fieldStyle(InlineFieldStyle())
      },
      .keys([
        "ctrl+a, ctrl+e": "start, end", "alt+b, alt+f": "back, on by a word",
        "ctrl+w, alt+d": "cut a word", "ctrl+u, ctrl+k": "cut to the start, the end",
        "ctrl+y": "put back what was cut", "shift+arrows, alt+a": "select, select all",
        "ctrl+c": "copy the selection", "ctrl+_, alt+_": "undo, redo",
      ]),
    ])
}

/// One row for each field, with the label before the value.
private struct InlineFieldStyle: FieldBoxStyle {
  func makeBody(configuration: Configuration) -> some View {
    HStack {
      Text(configuration.isFocused ? "▸" : " ")
      configuration.label.foreground(.muted).frame(width: 9)
      configuration.content
    }
    .padding(.horizontal, .sm)
    .background(configuration.isFocused ? .tint(.primary) : .surface)
  }
}
