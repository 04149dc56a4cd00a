import TintproofFormats
import TintproofUI

/// Asks for a format and a file, and exports the theme on the page, with its unsaved edits.
struct ExportForm: View {
  private enum FocusTarget {
    case file, back
  }

  let model: StudioModel

  @State private var format: ExportFormat = .css
  @State private var appearance: Appearance = .dark
  /// Nil until the person types a file name. Until then the name comes from the format.
  @State private var typedFile: String?
  @State private var rejection: (file: String, reason: String)?
  @State private var isAskingToReplace: Bool = false
  @State private var focus: FocusTarget?

  var body: some View {
    if isAskingToReplace {
      Text("\(file.trimmed) already exists.")
      DialogButtons {
        Button("Back", variant: .secondary) {
          isAskingToReplace = false
          focus = .file
        }
        .focused($focus, equals: .back)
        Button("Replace", variant: .destructive) { export(replacing: true) }
      }
    } else {
      form
    }
  }

  private var form: some View {
    Form(onSubmit: submit) {
      VStack(spacing: .none) {
        HStack(spacing: .md) {
          Picker("Format", selection: $format, options: ExportFormat.all, title: Self.title)
            .filterable()
          if needsAppearance {
            Picker("Mode", selection: $appearance, options: Appearance.allCases).frame(width: 13)
          }
        }
        Text(format.destination(of: theme)).foreground(.muted)
      }
      TextField("File", text: Binding(get: { file }, set: { typedFile = $0 })).selectsAllOnFocus()
        .validation(.required).error(rejection?.file == file ? rejection?.reason : nil)
        .focused($focus, equals: .file)
      SubmitButton("Export").frame(width: .fill, alignment: .trailing)
    }
  }

  private var theme: Theme { model.store.baseTheme }
  private var needsAppearance: Bool { !format.holdsBothSides && theme.appearances.count > 1 }

  private var file: String {
    let suffix = format.holdsBothSides ? "" : "-\(theme.appearance(for: appearance))"
    return typedFile ?? format.fileName(stem: theme.fileStem + suffix)
  }

  /// The name after its group, so that a search finds either.
  private static func title(of format: ExportFormat) -> String {
    let group = ExportFormat.Group.all.first { $0.formats.contains(format) }
    return group.map { "\($0.title): \(format.name)" } ?? format.name
  }

  private func submit() { export(replacing: false) }

  private func export(replacing: Bool) {
    do {
      let text = theme.exported(as: format, appearance: needsAppearance ? appearance : nil)
      try model.workspace.export(text, to: file, replacing: replacing)
      model.showToast(Toast("Exported \(file.trimmed)", tone: .success))
      model.dialog = nil
    } catch {
      isAskingToReplace = error.kind == .exists
      // Focus Back, so that pressing Enter twice does not replace the file.
      focus = isAskingToReplace ? .back : .file
      rejection = isAskingToReplace ? nil : (file, error.description)
    }
  }
}
