import TintproofUI

/// Asks for a brand colour and an id, and previews the theme in light and dark mode.
struct NewThemeForm: View {
  let model: StudioModel

  @State private var brand: String = ""
  @State private var id: String = "brand"
  @State private var rejection: (id: String, reason: String)?

  private static let isColor: FieldValidator = .custom { text in
    do throws(ColorSyntaxError) {
      _ = try Color(css: text)
      return nil
    } catch {
      return Phrase("{problem}").with("problem", error.message)
    }
  }

  var body: some View {
    Form(onSubmit: create) {
      HStack(spacing: .md) {
        TextField("Brand colour", text: $brand, placeholder: "#D9480F").validation(
          .required, Self.isColor)
        TextField("Id", text: $id).selectsAllOnFocus().validation(.required).error(
          rejection?.id == id ? rejection?.reason : nil)
      }
      preview
      SubmitButton("Create").frame(width: .fill, alignment: .trailing)
    }
  }

  private var preview: some View {
    let theme = (try? Color(css: brand)).map { BrandTheme(id: "brand", brand: $0).theme }
    return HStack(spacing: .md) {
      ForEach(Appearance.allCases, id: \.self) { appearance in
        HStack {
          Button("Continue") {}.size(.small)
          Text("Details").foreground(.link).underline()
        }
        .inert().disabled(theme == nil)
        .frame(width: .fill, height: 3, alignment: .center)
        .background(.background).theme(theme, appearance: appearance)
      }
    }
  }

  private func create() {
    do {
      // The person chose to save or discard any unsaved work before this dialog opened.
      try model.workspace.startTheme(id: id, brand: brand, discardingChanges: true)
      model.dialog = nil
      model.show(.colors)
    } catch {
      rejection = (id, error.description)
    }
  }
}
