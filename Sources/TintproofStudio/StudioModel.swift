import Tintproof
import TintproofJSON
import TintproofUI

/// What the studio is showing and asking, on top of the theme in its workspace.
@MainActor
@Observable
final class StudioModel {
  enum Section: CaseIterable {
    case colors, palette, style, problems
  }

  enum Place {
    case list, value, sliders
  }

  let store: ThemeStore
  let workspace: Workspace
  var section: Section = .colors
  var place: Place?
  var question: Question? { didSet { if question != nil { toasts = [] } } }
  var toasts: [Toast] = []
  /// The id of the selected row of each section.
  var selection: [Section: String] = [.colors: ColorRole.primary.name]
  private var wantsEditor: Bool = false

  init(store: ThemeStore, workspace: Workspace) {
    (self.store, self.workspace) = (store, workspace)
  }

  /// Whether the page is showing the workspace's theme, and not one that was switched to since.
  var isShowingDraft: Bool { workspace.theme == store.baseTheme }

  /// The editor steps aside while another theme is on the page.
  var isEditing: Bool { wantsEditor && isShowingDraft }

  // MARK: Opening and closing

  func openEditor() {
    if !isShowingDraft, workspace.isDirty, let draft = workspace.theme {
      store.preview(draft)
      tell(
        Toast("Back to \(draft.name)", message: "Save it before you edit another theme."))
    } else if !isShowingDraft {
      workspace.editCurrentTheme()
    }
    (wantsEditor, place) = (true, .list)
  }

  func closeEditor() { (wantsEditor, place) = (false, nil) }

  func show(_ section: Section) {
    openEditor()
    self.section = section
  }

  func edit(_ role: ColorRole, in side: Appearance) {
    show(.colors)
    selection[.colors] = role.name
    // The editor works on the side that the page shows.
    store.setAppearance(AppearancePreference(side), by: .commandLine)
  }

  // MARK: Changing

  /// Shows a toast in place of any earlier one, which it may contradict.
  func tell(_ toast: Toast) { toasts = [toast] }

  /// Runs a step, and shows why if it is refused.
  func attempt(_ step: () throws -> Void) {
    do {
      try step()
    } catch {
      tell(Toast("Not changed", message: "\(error)", tone: .error))
    }
  }

  func set(_ value: JSONValue?, at keys: [String], continuing: Bool = false) {
    attempt { try workspace.set(value, at: keys, continuing: continuing) }
  }

  func repair() {
    if !isShowingDraft { openEditor() }
    attempt {
      let count = try workspace.repair()
      let title =
        count == 0 ? "Nothing to repair" : "Repaired \(count) \(count == 1 ? "colour" : "colours")"
      tell(Toast(title, tone: .success, duration: .seconds(2)))
    }
  }

  // MARK: Saving and leaving

  /// Saves, asking for a name if there is none, and runs `then` only if that works.
  func save(to path: String? = nil, overwriting: Bool = false, then: (@MainActor () -> Void)? = nil)
  {
    if workspace.theme == nil { workspace.editCurrentTheme() }
    guard let target = path ?? workspace.path else {
      question = .saveAs(then: then)
      return
    }
    do {
      let kept = try workspace.save(to: path, overwriting: overwriting)
      question = nil
      announceSave(to: target, keeping: kept)
      then?()
    } catch {
      switch error.kind {
      case .changedOnDisk, .exists: question = .overwrite(path: path, reason: error, then: then)
      default: question = .saveAs(failure: error.description, path: target, then: then)
      }
    }
  }

  /// Runs `action` at once if that loses nothing, and otherwise asks.
  func leaving(_ action: @escaping @MainActor () -> Void) {
    if workspace.isDirty { question = .unsaved(then: action) } else { action() }
  }

  private func announceSave(to path: String, keeping kept: String?) {
    let isValid = !workspace.findings.contains { $0.severity == .error }
    let note =
      kept.map { "The other version is in \($0)." }
      ?? (isValid ? nil : "It does not pass yet: f repairs it.")
    tell(Toast("Saved \(path)", message: note, tone: isValid ? .success : .warning))
  }
}
