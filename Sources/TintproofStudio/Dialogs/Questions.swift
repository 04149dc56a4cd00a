import TintproofUI

/// The studio's dialogs and toasts, over the whole window.
struct Questions: View {
  @Bindable var model: StudioModel

  var body: some View {
    let isAsking = Binding(get: { model.question != nil }, set: { if !$0 { model.question = nil } })
    EmptyView().frame(width: .fill, height: .fill)
      .dialog(title, isPresented: isAsking) { content.id(title) }
      // Toasts go over the page, clear of the editor's controls.
      .toasts($model.toasts, alignment: model.isEditing ? .leading : .trailing)
  }

  private var workspace: Workspace { model.workspace }
  private var name: String { workspace.theme?.name ?? model.store.baseTheme.name }

  private var title: String {
    switch model.question {
    case .newTheme: "New theme"
    case .duplicate: "Duplicate \(model.store.baseTheme.name)"
    case .paletteEntry: "New palette entry"
    case .saveAs: "Save as"
    case .overwrite: "Replace the file?"
    case .unsaved: "Save \(name)?"
    case .recovery: "Unsaved work"
    case .export: "Export \(model.store.baseTheme.name)"
    case nil: ""
    }
  }

  @ViewBuilder
  private var content: some View {
    switch model.question {
    case .newTheme: NewThemeForm(model: model)
    case .duplicate:
      NameForm("Id", initial: "my-\(model.store.baseTheme.id)", action: "Duplicate") { id in
        try workspace.duplicateCurrentTheme(id: id, discardingChanges: true)
        model.question = nil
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
      Answers {
        Button("Save as…", variant: .secondary) { model.question = .saveAs(path: path, then: then) }
        Button("Replace", variant: .destructive) {
          model.save(to: path, overwriting: true, then: then)
        }
      }
    case .unsaved(let then):
      Text("It has changes that are in no file yet.")
      Answers {
        Button("Save") { model.save(then: then) }
        Button("Discard", variant: .destructive) { answer(then) }
        Button("Cancel", variant: .secondary) { model.question = nil }
      }
    case .recovery:
      Text("The last run ended before \(workspace.recoverable?.name ?? "a theme") was saved.")
      Answers {
        Button("Restore") {
          answer(workspace.recover)
          model.openEditor()
        }
        Button("Discard", variant: .secondary) { answer(workspace.discardRecovery) }
      }
    case .export: ExportForm(model: model)
    case nil: EmptyView()
    }
  }

  private func answer(_ action: @MainActor () -> Void) {
    model.question = nil
    action()
  }
}

/// The buttons at the foot of a dialog.
struct Answers<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View { Flow { content }.frame(width: .fill, alignment: .trailing) }
}
