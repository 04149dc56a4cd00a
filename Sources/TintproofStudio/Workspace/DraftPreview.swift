import Observation
import Synchronization
import Tintproof

/// Which theme the page shows, and whether the editor is beside it.
enum StudioMode: Equatable {
  /// The page shows a theme other than the draft. If the editor was open, it opens again when the
  /// draft comes back.
  case browsing(resumesEditing: Bool)
  /// The page shows the draft, and the editor is closed.
  case previewing
  /// The page shows the draft, and the editor is open.
  case editing

  var showsDraft: Bool { self == .previewing || self == .editing }

  fileprivate var wantsEditor: Bool { self == .editing || self == .browsing(resumesEditing: true) }
}

/// Sends the draft to the store for drawing, and keeps the studio's mode.
///
/// The draft is never read back from the store. The mode has a lock because the store reports a
/// change on the thread that made it.
@Observable
final class DraftPreview: Sendable {
  private let store: ThemeStore
  private let lockedMode: Mutex<StudioMode> = Mutex(.browsing(resumesEditing: false))

  init(store: ThemeStore) {
    self.store = store
  }

  var mode: StudioMode {
    access(keyPath: \.mode)
    return lockedMode.withLock { $0 }
  }

  /// Shows the draft until anything else changes the store's theme.
  func show(_ draft: Theme) {
    store.preview(draft)
    changeMode { $0.wantsEditor ? .editing : .previewing }
    // Any page can switch the theme through the store, as the sample app's settings do.
    withObservationTracking {
      _ = store.baseTheme
    } onChange: { [weak self] in
      self?.hide()
    }
  }

  /// Notes that the page shows another theme. The store does not report one that equals the draft,
  /// such as a copy of its file.
  func hide() {
    changeMode { .browsing(resumesEditing: $0.wantsEditor) }
  }

  func setEditorOpen(_ isOpen: Bool) {
    changeMode { mode in
      guard mode.showsDraft else { return .browsing(resumesEditing: isOpen) }
      return isOpen ? .editing : .previewing
    }
  }

  private func changeMode(_ next: (StudioMode) -> StudioMode) {
    withMutation(keyPath: \.mode) { lockedMode.withLock { $0 = next($0) } }
  }
}
