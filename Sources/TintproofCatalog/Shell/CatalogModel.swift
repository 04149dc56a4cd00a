import TintproofUI

/// The catalog's state: the open page, the search, the theme picker and how the page is displayed.
@MainActor
@Observable
final class CatalogModel {
  /// The parts of the window that can have the focus.
  enum Area {
    case search, sidebar, picker, page
  }

  let store: ThemeStore
  let switcher: ThemeSwitcher
  let pages: [CatalogPage]
  var pageID: String { didSet { if pageID != oldValue { showsNotices = false } } }
  var area: Area? = .sidebar {
    didSet {
      if area != .search { query = nil }
      if area != .picker { cancelPicking() }
    }
  }
  var comparison: Comparison?
  var isInspecting: Bool = false
  var showsCommands: Bool = false
  private(set) var picker: ThemePicker?
  /// The text of the search field, or `nil` while that is closed.
  private(set) var query: String?
  private(set) var depth: ColorDepth?
  private(set) var vision: ColorVision?
  private(set) var showsNotices: Bool = true

  @ObservationIgnored private var cachedReport: (theme: Theme, report: ValidationReport)?
  /// The page that an add-on asked for, and the one that was open before.
  private var detour: (place: CatalogPlace, returnID: String)?

  init(store: ThemeStore, pages: [CatalogPage], pageID: String, drafts: (any CatalogDrafts)?) {
    self.store = store
    self.pages = pages
    self.pageID = pageID
    switcher = ThemeSwitcher(store: store, drafts: drafts)
  }

  var page: CatalogPage? {
    let page = pages.first { $0.id == pageID } ?? pages.first
    return firstExample.flatMap { page?.starting(with: $0) } ?? page
  }

  /// The example that an add-on asked to see on the open page.
  var firstExample: String? { detour?.place.pageID == pageID ? detour?.place.example : nil }

  /// The validator's report on the theme that the page shows.
  var report: ValidationReport {
    let theme = store.baseTheme
    if let cachedReport, cachedReport.theme == theme { return cachedReport.report }
    let report = ThemeValidator().validate(theme)
    cachedReport = (theme, report)
    return report
  }

  /// Opens a page for an add-on. With `nil` it goes back, unless the person has opened another page.
  func visit(_ place: CatalogPlace?) {
    let returnID = detour.flatMap { $0.place.pageID == pageID ? $0.returnID : nil } ?? pageID
    detour = place.map { ($0, returnID) }
    pageID = place?.pageID ?? returnID
  }

  /// Opens the first page under the next or the previous heading of the sidebar.
  func stepGroup(by step: Int) {
    let starts = pages.indices.filter { $0 == 0 || pages[$0].heading != pages[$0 - 1].heading }
    guard let open = pages.firstIndex(where: { $0.id == pageID }),
      let start = starts.last(where: { $0 <= open })
    else { return }
    pageID = pages[starts.cycled(from: start, by: step)].id
  }

  // MARK: Searching

  /// The pages whose names contain the query. If there are none, those whose summaries do.
  var matches: [CatalogPage] {
    guard let query else { return pages }
    // A longer query was pasted by mistake, and searching for it would slow every frame.
    guard query.utf8.count <= 1_000 else { return [] }
    let words = query.lowercased().split(separator: " ")
    func pagesMatching(_ text: (CatalogPage) -> String) -> [CatalogPage] {
      pages.filter { page in words.allSatisfy(text(page).lowercased().contains) }
    }
    let named = pagesMatching { "\($0.id) \($0.title) \($0.heading ?? "")" }
    return named.isEmpty ? pagesMatching(\.summary) : named
  }

  func search(for text: String) {
    area = .search
    query = text
    guard !text.isEmpty else { return }
    let best = matches.first { $0.title.lowercased().hasPrefix(text.lowercased()) } ?? matches.first
    pageID = best?.id ?? pageID
  }

  func stepMatch(by step: Int) {
    let ids = matches.map(\.id)
    if !ids.isEmpty { pageID = ids.cycled(from: pageID, by: step) }
  }

  // MARK: Picking a theme

  /// What the open picker offers. Files may still be added while it is open.
  var choices: [ThemeChoice] { picker?.purpose == .tenant ? switcher.tenants : switcher.themes }

  /// The files that the open picker lists, with those that do not load.
  var files: [CatalogFile] { picker?.purpose == .tenant ? [] : switcher.files }

  /// The file that the picker's selection is on.
  var highlightedFile: CatalogFile? { files.first { $0.choiceID == picker?.selection } }

  private var highlightedChoice: ThemeChoice? { choices.first { $0.id == picker?.selection } }

  func pick(_ purpose: ThemePicker.Purpose) {
    cancelPicking()
    let current = switcher.current
    if purpose != .tenant { switcher.refreshFiles() }
    let currentID = purpose == .tenant ? store.tenant : current.id
    area = .picker
    picker = ThemePicker(purpose: purpose, previousComparison: comparison, previousTheme: current)
    // A comparison starts on another theme than the current one.
    let first = choices.first { purpose == .comparison ? $0.id != currentID : $0.id == currentID }
    highlight((first ?? choices.first)?.id)
  }

  /// Moves the picker's selection, and previews that theme.
  func highlight(_ id: String?) {
    picker?.selection = id
    guard let choice = highlightedChoice else {
      // A file that does not load must not seem to have the colours of the last one that did.
      if let picker, picker.purpose == .theme { switcher.restore(picker.previousTheme) }
      return
    }
    if picker?.purpose == .comparison {
      comparison = .theme(choice.theme)
    } else {
      switcher.preview(choice)
    }
  }

  func finishPicking() {
    guard let finished = picker, let choice = highlightedChoice else { return }
    picker = nil
    area = .sidebar
    if finished.purpose != .comparison { switcher.select(choice) }
  }

  func cancelPicking() {
    guard let cancelled = picker else { return }
    picker = nil
    comparison = cancelled.previousComparison
    switcher.restore(cancelled.previousTheme)
    if area == .picker { area = .sidebar }
  }

  // MARK: Changing the display

  func stepTheme(by step: Int) {
    cancelPicking()
    switcher.step(by: step)
  }

  func stepComparison() {
    switch comparison {
    case nil: comparison = .appearances
    case .appearances: comparison = .depths
    case .depths:
      let next = store.registry.ids.cycled(from: store.baseTheme.id, by: 1)
      comparison = store.registry[next].map(Comparison.theme)
    case .theme: comparison = nil
    }
  }

  /// Goes to the next lower depth. After the lowest comes `best`, the terminal's own.
  func stepDepth(from best: ColorDepth) {
    depth = Array(ColorDepth.allCases.drop { $0 != best }).cycled(from: depth ?? best, by: 1)
  }

  func stepVision() {
    vision = ([nil] + ColorVision.allCases).cycled(from: vision, by: 1)
  }
}

extension Array where Element: Equatable {
  /// The element `step` places after `current`, wrapping at the ends. The array must not be empty.
  func cycled(from current: Element, by step: Int) -> Element {
    firstIndex(of: current).map { self[($0 + step + count) % count] } ?? self[0]
  }
}
