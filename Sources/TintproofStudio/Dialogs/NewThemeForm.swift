import TintproofUI

/// Asks for a brand and an id, and previews the theme in light and dark mode as they are typed.
struct NewThemeForm: View {
  let model: StudioModel

  @State private var primary: String = ""
  @State private var accent: String = ""
  @State private var neutrals: Brand.Neutrals = .tinted
  @State private var id: String = "brand"
  @State private var rejection: (id: String, reason: String)?
  /// The theme of the last brand that was valid, so that the preview stays while a colour is typed.
  @State private var preview: Theme?

  private static let example: Color = "#D9480F"

  /// A field is too narrow for the reason, so that goes in the footer.
  private static let isColor: FieldValidator = .custom { text in
    problem(withColor: text) == nil ? nil : Phrase("Not a colour")
  }

  var body: some View {
    Form(onSubmit: create) {
      HStack(spacing: .md) {
        TextField("Brand", text: $primary, placeholder: "\(Self.example)")
          .validation(.required, Self.isColor)
        TextField("Id", text: $id).selectsAllOnFocus().validation(.required)
          .error(rejection?.id == id ? "Not an id" : nil)
        TextField("Accent", text: $accent, placeholder: "optional").validation(Self.isColor)
        Picker(
          "Neutrals", selection: $neutrals, options: Brand.Neutrals.allCases, title: \.rawValue)
      }
      if let preview {
        HStack(spacing: .md) {
          ForEach(Appearance.allCases, id: \.self) {
            BrandPreview().inert().theme(preview, appearance: $0)
          }
        }
      }
      HStack {
        Text(footer).foreground(.muted).lineLimit(2).frame(width: .fill)
        SubmitButton("Create")
      }
    }
    .onChange(of: brand, initial: true) { brand in
      if let brand { preview = BrandTheme(id: "brand", brand: brand).theme }
    }
  }

  /// Nil while a colour is not valid. Until one is typed, it has the example.
  private var brand: Brand? {
    try? Brand(
      primary: primary.trimmed.isEmpty ? Self.example : Color(css: primary),
      accent: accent.trimmed.isEmpty ? nil : Color(css: accent), neutrals: neutrals)
  }

  /// What is wrong, or else the line that the theme's file will have.
  private var footer: String {
    if let rejection, rejection.id == id { return rejection.reason }
    guard let brand else { return [primary, accent].compactMap(Self.problem).first ?? "" }
    return #""brand": "# + brand.json.text(indented: false)
  }

  private nonisolated static func problem(withColor text: String) -> String? {
    do {
      if !text.trimmed.isEmpty { _ = try Color(css: text) }
      return nil
    } catch {
      return error.message
    }
  }

  private func create() {
    guard let brand else { return }
    do {
      // The person chose to save or discard any unsaved work before this dialog opened.
      try model.workspace.startTheme(id: id, brand: brand, discardingChanges: true)
      model.dialog = nil
      model.selection[.colors] = BrandTokens.primaryID
      model.show(.colors)
    } catch {
      rejection = (id, error.description)
    }
  }
}
