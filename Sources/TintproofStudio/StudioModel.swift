import Tintproof
@_spi(Package) import TintproofCatalog
import TintproofJSON
import TintproofUI

/// The state of the studio's editor, dialogs and toasts, and the commands that they run.
@MainActor
@Observable
final class StudioModel {
  enum Section: CaseIterable {
    case colors, palette, style, problems
  }

  /// The parts of the editor that can have the focus.
  enum FocusTarget {
    case list, value, sliders
  }

  let store: ThemeStore
  let workspace: Workspace
  let folder: ThemeFolder
  var section: Section = .colors
  var focus: FocusTarget?
  var dialog: StudioDialog? { didSet { if dialog != nil { toasts = [] } } }
  var toasts: [Toast] = []
  /// The id of the selected row of each section, once one has been chosen.
  var selection: [Section: String] = [:]
  /// The page that draws the selected token, if most pages do not.
  private(set) var page: CatalogPlace?
  /// The role that the inspector opened. The page on show draws it already.
  @ObservationIgnored private var inspectedRole: ColorRole?

  init(store: ThemeStore, workspace: Workspace, folder: String?) {
    self.store = store
    self.folder = ThemeFolder(path: folder)
    self.workspace = workspace
  }

  var mode: StudioMode { workspace.preview.mode }

  // MARK: Opening and closing

  /// Edits the theme on the page. If the draft has unsaved changes, it goes back to the draft.
  func openEditor() {
    if !mode.showsDraft, workspace.isDirty, let draft = workspace.theme {
      workspace.showDraft()
      showToast(
        Toast("Back to \(draft.name)", message: "Save it before you edit another theme."))
    } else {
      workspace.editCurrentTheme()
    }
    workspace.preview.setEditorOpen(true)
    focus = .list
  }

  func closeEditor() {
    workspace.preview.setEditorOpen(false)
    focus = nil
    page = nil
  }

  func show(_ section: Section) {
    openEditor()
    self.section = section
  }

  func showPage(of token: EditableToken?) {
    guard token?.id != inspectedRole?.name else { return }
    inspectedRole = nil
    page = token?.page
  }

  func editInspected(_ role: ColorRole, in appearance: Appearance) {
    inspectedRole = role
    edit(role, in: appearance)
  }

  func edit(_ role: ColorRole, in appearance: Appearance) {
    show(.colors)
    selection[.colors] = role.name
    // The editor lists the colours of the appearance that the page shows.
    store.setAppearance(AppearancePreference(appearance), by: .commandLine)
  }

  /// Selects the role behind a finding. A written role is preferred, since a computed one only
  /// follows its source.
  func edit(_ finding: Finding) {
    guard let appearance = finding.appearance, let scheme = workspace.theme?[appearance] else {
      return
    }
    let roles = [finding.foreground, finding.background].compactMap(\.self)
    if let role = roles.first(where: { scheme.origin(of: $0) == .written }) ?? roles.first {
      edit(role, in: appearance)
    }
  }

  // MARK: Changing

  /// Shows a toast. It replaces any earlier one, which may no longer be true.
  func showToast(_ toast: Toast) { toasts = [toast] }

  /// Runs a step, and shows its error in a toast if it fails.
  private func attempt(_ step: () throws -> Void) {
    do {
      try step()
    } catch {
      showToast(Toast("Not changed", message: "\(error)", tone: .error))
    }
  }

  func set(_ value: JSONValue?, at keys: [String], continuing: Bool = false) {
    attempt { try workspace.set(value, at: keys, continuing: continuing) }
  }

  func reset(_ token: EditableToken) { set(token.resetValue, at: token.keys) }

  func takeSuggestion(of finding: Finding) {
    guard let appearance = finding.appearance, let role = finding.foreground,
      let suggestion = finding.suggestion
    else { return }
    set(.string(suggestion), at: [appearance.rawValue, role.name])
  }

  /// A new entry starts as the primary colour, which is the colour that people name most often.
  func addPaletteEntry(named name: String) throws {
    if !workspace.palette.contains(where: { $0.name == name }), let theme = workspace.theme {
      try workspace.set(.string("\(theme[theme.appearances[0]][.primary])"), at: ["palette", name])
    }
    dialog = nil
    selection[.palette] = name
    focus = .value
  }

  func repair() {
    if !mode.showsDraft { openEditor() }
    attempt {
      let count = try workspace.repair()
      let title =
        count == 0 ? "Nothing to repair" : "Repaired \(count) \(count == 1 ? "colour" : "colours")"
      showToast(Toast(title, tone: .success, duration: .seconds(2)))
    }
  }

  // MARK: Saving

  /// Saves, asking for a name if there is none, and runs `then` only if that works.
  func save(to path: String? = nil, overwriting: Bool = false, then: (@MainActor () -> Void)? = nil)
  {
    if workspace.theme == nil { workspace.editCurrentTheme() }
    guard let target = path ?? workspace.path else {
      dialog = .saveAs(then: then)
      return
    }
    do {
      let backup = try workspace.save(to: path, overwriting: overwriting)
      dialog = nil
      refreshFiles()
      announceSave(to: target, backup: backup)
      then?()
    } catch {
      switch error.kind {
      case .changedOnDisk, .exists: dialog = .overwrite(path: path, reason: error, then: then)
      default: dialog = .saveAs(failure: error.description, path: target, then: then)
      }
    }
  }

  /// Runs `action`, which closes the draft. If there are unsaved changes, it first asks about them.
  func confirmingUnsavedWork(_ action: @escaping @MainActor () -> Void) {
    if workspace.isDirty { dialog = .unsaved(then: action) } else { action() }
  }

  /// Asks before Ctrl-C loses work, and returns whether it did. A second Ctrl-C is not stopped.
  func askBeforeInterrupt() -> Bool {
    if case .interrupted = dialog { return false }
    guard case .off = workspace.recoveryState else { return false }
    dialog = .interrupted
    return true
  }

  private func announceSave(to path: String, backup: String?) {
    let isValid = !workspace.findings.contains { $0.severity == .error }
    let note =
      backup.map { "The other version is in \($0)." }
      ?? (isValid ? nil : "It does not pass yet: f repairs it.")
    showToast(Toast("Saved \(path)", message: note, tone: isValid ? .success : .warning))
  }
}

extension StudioModel: CatalogDrafts {
  var draft: Theme? { workspace.theme }
  var earlierDrafts: [Theme] { workspace.earlierDrafts }
  var isShowingDraft: Bool { mode.showsDraft }
  var files: [CatalogFile] { folder.files }
  var draftFile: CatalogFile? { workspace.path.flatMap(folder.file(at:)) }

  func file(of theme: Theme) -> CatalogFile? { theme.document.flatMap { folder.file(at: $0.path) } }
  func refreshFiles() { folder.refresh(with: workspace.searchPath) }
  func showDraft() { workspace.showDraft() }
  func hideDraft() { workspace.preview.hide() }
}
