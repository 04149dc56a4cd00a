import TintproofUI

/// The dialogs that the studio can open, one at a time.
enum StudioDialog {
  /// What to do once the draft is saved or discarded, such as quitting.
  typealias Next = @MainActor () -> Void

  case newTheme
  case duplicate
  case paletteEntry
  case saveAs(failure: String? = nil, path: String? = nil, then: Next?)
  case overwrite(path: String?, reason: WorkspaceError, then: Next?)
  case unsaved(then: Next)
  /// Ctrl-C was pressed while the unsaved work is in no recovery file.
  case interrupted
  case recovery
  case export
}

/// The studio's dialogs and toasts, over the whole window.
struct DialogHost: View {
  @Bindable var model: StudioModel
  @Environment(\.app) private var app: AppActions

  var body: some View {
    let isPresented = Binding(get: { model.dialog != nil }, set: { if !$0 { model.dialog = nil } })
    EmptyView().frame(width: .fill, height: .fill)
      .dialog(title, isPresented: isPresented, width: width) { content.id(title) }
      // Toasts go over the page, so that they do not cover the editor's controls.
      .toasts($model.toasts, alignment: model.mode == .editing ? .leading : .trailing)
  }

  private var workspace: Workspace { model.workspace }
  private var name: String { workspace.theme?.name ?? model.store.baseTheme.name }

  private var width: Int { if case .newTheme = model.dialog { 76 } else { 56 } }

  private var title: String {
    switch model.dialog {
    case .newTheme: "New theme"
    case .duplicate: "Duplicate \(model.store.baseTheme.name)"
    case .paletteEntry: "New palette entry"
    case .saveAs: "Save as"
    case .overwrite: "Replace the file?"
    case .unsaved, .interrupted: "Save \(name)?"
    case .recovery: "Unsaved work"
    case .export: "Export \(model.store.baseTheme.name)"
    case nil: ""
    }
  }

  @ViewBuilder
  private var content: some View {
    switch model.dialog {
    case .newTheme: NewThemeForm(model: model)
    case .duplicate:
      NameForm("Id", initial: "my-\(model.store.baseTheme.id)", action: "Duplicate") { id in
        try workspace.duplicateCurrentTheme(id: id, discardingChanges: true)
        model.dialog = nil
        model.openEditor()
      }
    case .paletteEntry:
      NameForm("Name", initial: "", action: "Add", submit: model.addPaletteEntry)
    case .saveAs(let failure, let path, let then):
      if let failure { Banner("Not saved", message: failure, tone: .error) }
      let id = (workspace.theme ?? model.store.baseTheme).id
      NameForm("File", initial: path ?? workspace.path ?? "\(id).json", action: "Save") {
        model.save(to: $0, then: then)
      }
    case .overwrite(let path, let reason, let then):
      Text(reason.description)
      DialogButtons {
        Button("Save as…", variant: .secondary) { model.dialog = .saveAs(path: path, then: then) }
        Button("Replace", variant: .destructive) {
          model.save(to: path, overwriting: true, then: then)
        }
      }
    case .unsaved(let then):
      Text("It has changes that are in no file yet.")
      saveOrDiscard(then: then)
    case .interrupted:
      Text("Recovery is off, so quitting now loses your changes.")
      saveOrDiscard {
        workspace.close(discardingChanges: true)
        app.quit()
      }
    case .recovery:
      Text("The last run ended before \(workspace.recoverable?.name ?? "a theme") was saved.")
      DialogButtons {
        Button("Restore") {
          close(then: workspace.recover)
          model.openEditor()
        }
        Button("Discard", variant: .secondary) { close(then: workspace.discardRecovery) }
      }
    case .export: ExportForm(model: model)
    case nil: EmptyView()
    }
  }

  private func saveOrDiscard(then next: @escaping StudioDialog.Next) -> some View {
    DialogButtons {
      Button("Save") { model.save(then: next) }
      Button("Discard", variant: .destructive) { close(then: next) }
      Button("Cancel", variant: .secondary) { model.dialog = nil }
    }
  }

  private func close(then action: @MainActor () -> Void) {
    model.dialog = nil
    action()
  }
}

/// The row of buttons at the bottom of a dialog.
struct DialogButtons<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View { Flow { content }.frame(width: .fill, alignment: .trailing) }
}

/// Asks for one line of text, and shows the reason if it is rejected.
private struct NameForm: View {
  private let label: String
  private let action: String
  private let submit: (String) throws -> Void

  @State private var text: String
  @State private var rejection: (text: String, reason: String)?

  init(_ label: String, initial: String, action: String, submit: @escaping (String) throws -> Void)
  {
    self.label = label
    self.action = action
    self.submit = submit
    _text = State(wrappedValue: initial)
  }

  var body: some View {
    Form(onSubmit: send) {
      TextField(label, text: $text).selectsAllOnFocus().validation(.required).error(
        rejection?.text == text ? rejection?.reason : nil)
      SubmitButton(action).frame(width: .fill, alignment: .trailing)
    }
  }

  private func send() {
    do {
      try submit(text.trimmed)
    } catch {
      rejection = (text, "\(error)")
    }
  }
}
