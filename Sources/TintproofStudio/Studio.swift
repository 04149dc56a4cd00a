@_spi(Package) import TintproofCatalog
import TintproofThemeLog
import TintproofUI

/// The catalog with the theme editor beside it.
package struct Studio: View {
  private let model: StudioModel
  private var missingBrand: (warning: Finding, theme: Theme)?
  @Environment(\.app) private var app: AppActions

  /// - Parameter folder: A folder whose theme files are listed after the store's themes.
  package init(store: ThemeStore, workspace: Workspace, folder: String? = nil) {
    model = StudioModel(store: store, workspace: workspace, folder: folder)
  }

  /// Shows that an imported theme's primary is not its brand, until the primary is changed.
  package mutating func warn(_ warning: Finding, about theme: Theme) {
    missingBrand = (warning, theme)
  }

  /// Asks before Ctrl-C loses work that has no recovery file, and returns whether it did.
  package func askBeforeInterrupt() -> Bool { model.askBeforeInterrupt() }

  package var body: some View {
    let themeID = model.store.baseTheme.id
    Catalog(store: model.store, addOn: addOn)
      .onAppear { if model.workspace.recoverable != nil { model.dialog = .recovery } }
      .onAppear(model.refreshFiles)
      .onAppear { model.store.notices.forEach(ThemeLog.noticed) }
      // With `onChange`, each theme switch would draw the whole screen twice.
      .task(id: themeID) { ThemeLog.showing(themeID) }
  }

  private var addOn: CatalogAddOn {
    var addOn = CatalogAddOn()
    addOn.actions = actions
    addOn.drafts = model
    // The editor uses the standard theme, so that no edit can make it unreadable or move it.
    addOn.panel = model.mode == .editing ? AnyView(Editor(model: model).theme(.standard)) : nil
    addOn.notice = AnyView(DraftNotice(workspace: model.workspace, brandWarning: brandWarning))
    // The log console is in the overlay, which stays readable when the page's theme is not.
    addOn.overlay = AnyView(DialogHost(model: model).logConsole())
    addOn.status = status
    addOn.page = model.page
    addOn.hasUnsavedWork = model.workspace.isDirty
    addOn.editRole = model.editInspected
    addOn.findRole = model.edit(_:in:)
    addOn.willInspect = { model.toasts = [] }
    addOn.quit = {
      model.confirmingUnsavedWork {
        model.workspace.close(discardingChanges: true)
        app.quit()
      }
    }
    return addOn
  }

  private var brandWarning: Finding? {
    guard let (warning, imported) = missingBrand, model.mode.showsDraft,
      let draft = model.workspace.theme, draft.id == imported.id,
      draft.appearances.allSatisfy({ draft[$0][.primary] == imported[$0][.primary] })
    else { return nil }
    return warning
  }

  /// A file that shares its id with another theme is named, since both may have the same name too.
  private var status: String? {
    if model.workspace.isDirty && model.mode.showsDraft { return "unsaved" }
    let file = model.mode.showsDraft ? model.draftFile : model.file(of: model.store.baseTheme)
    return file?.sharesID == true ? file?.name : nil
  }

  private var actions: [CatalogAction] {
    let workspace = model.workspace
    let isEditing = model.mode == .editing
    let hasErrors = workspace.findings.contains { $0.severity == .error }
    return [
      CatalogAction(
        "Repair everything", keys: ["f"], label: "fix all",
        isHint: hasErrors && model.mode.showsDraft, run: model.repair),
      CatalogAction("Save", keys: [.control("s")], label: "save", isHint: workspace.isDirty) {
        model.save()
      },
      CatalogAction(
        isEditing ? "Close the editor" : "Edit the theme", keys: ["e"],
        label: isEditing ? "done" : "edit",
        isHint: true, run: isEditing ? model.closeEditor : model.openEditor),
      CatalogAction(
        "Undo", keys: ["u"], label: "undo", isHint: workspace.canUndo, run: workspace.undo),
      CatalogAction("Redo", keys: ["U", .control("r")], label: "redo", run: workspace.redo),
      CatalogAction("New theme from a brand colour", keys: ["n"], label: "new theme", isHint: true)
      {
        model.confirmingUnsavedWork { model.dialog = .newTheme }
      },
      CatalogAction("Duplicate this theme", keys: ["N"], label: "duplicate") {
        model.confirmingUnsavedWork { model.dialog = .duplicate }
      },
      CatalogAction("Save as", keys: ["W"], label: "save as") {
        model.dialog = .saveAs(then: nil)
      },
      CatalogAction("Export…", keys: ["x"], label: "export") { model.dialog = .export },
      CatalogAction(
        "Reload from disk", keys: ["R"], label: "reload", isHint: workspace.hasChangedOnDisk,
        run: workspace.reloadFromDisk),
      CatalogAction("Edit colours") { model.show(.colors) },
      CatalogAction("Edit the palette") { model.show(.palette) },
      CatalogAction("Edit scales, type, icons and shapes") { model.show(.style) },
      CatalogAction("List the problems") { model.show(.problems) },
    ]
  }
}

/// A banner for when the file on disk has an error, or differs from the draft, for when
/// recovery is off, and for an import that found no brand.
private struct DraftNotice: View {
  let workspace: Workspace
  let brandWarning: Finding?

  var body: some View {
    if let problem = workspace.diskProblem {
      let line = problem.location.map {
        "\n\($0.line) │ \($0.sourceLine.drop(while: \.isWhitespace).prefix(100))"
      }
      Banner(
        problem.location.map { "\($0): \(problem.message)" } ?? problem.message,
        message: (problem.help ?? "The page shows the last version that loaded.") + (line ?? ""),
        tone: .error)
    } else if workspace.hasChangedOnDisk {
      Banner(
        "The file has changed on disk",
        message: workspace.isDirty ? "Your edits are still here." : nil, tone: .warning
      ) {
        Button("Reload", variant: .plain, action: workspace.reloadFromDisk)
      }
    } else if case .off(let reason) = workspace.recoveryState {
      Banner("Recovery is off", message: "Save often: \(reason).", tone: .warning)
    } else if let brandWarning {
      Banner(
        "No brand colour was found",
        message: "The primary is Tintproof's own. Edit it"
          + (brandWarning.help.map { ", or \($0)." } ?? "."), tone: .warning)
    }
  }
}
