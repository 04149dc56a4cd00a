import TintproofFormats
import TintproofUI

/// Asks for a format and a file, and writes the theme on the page there, unsaved edits included.
struct ExportForm: View {
  private enum Place {
    case file, back
  }

  let model: StudioModel

  @State private var format: ExportFormat = .css
  @State private var side: Appearance = .dark
  /// Nil while the file's name still follows the format.
  @State private var typedFile: String?
  @State private var refusal: (file: String, reason: String)?
  @State private var isAskingToReplace: Bool = false
  @State private var place: Place?

  var body: some View {
    if isAskingToReplace {
      Text("\(file.trimmed) already exists.")
      Answers {
        Button("Back", variant: .secondary) { (isAskingToReplace, place) = (false, .file) }
          .focused($place, equals: .back)
        Button("Replace", variant: .destructive) { export(replacing: true) }
      }
    } else {
      form
    }
  }

  private var form: some View {
    Form(onSubmit: submit) {
      HStack(spacing: .md) {
        Picker("Format", selection: $format, options: ExportFormat.all)
        if needsSide { Picker("Side", selection: $side, options: Appearance.allCases) }
      }
      TextField("File", text: Binding(get: { file }, set: { typedFile = $0 })).selectsAllOnFocus()
        .validation(.required).error(refusal?.file == file ? refusal?.reason : nil)
        .focused($place, equals: .file)
      SubmitButton("Export").frame(width: .fill, alignment: .trailing)
    }
  }

  private var theme: Theme { model.store.baseTheme }
  private var needsSide: Bool { !format.holdsBothSides && theme.appearances.count > 1 }

  private var file: String {
    let stem = format.holdsBothSides ? theme.id : "\(theme.id)-\(theme.appearance(for: side))"
    return typedFile ?? (format.fileExtension.isEmpty ? stem : "\(stem).\(format.fileExtension)")
  }

  private func submit() { export(replacing: false) }

  private func export(replacing: Bool) {
    do {
      let text = theme.exported(as: format, appearance: needsSide ? side : nil)
      try model.workspace.export(text, to: file, replacing: replacing)
      model.tell(Toast("Exported \(file.trimmed)", tone: .success))
      model.question = nil
    } catch {
      isAskingToReplace = error.kind == .exists
      // The question opens on the harmless answer, in case Enter was pressed twice.
      place = isAskingToReplace ? .back : .file
      refusal = isAskingToReplace ? nil : (file, error.description)
    }
  }
}
