import TintproofUI

/// Where the person is in the catalog, and how they are looking at it.
@MainActor
@Observable
final class CatalogModel {
  enum Area {
    case search, sidebar, picker, page
  }

  let store: ThemeStore
  let pages: [CatalogPage]
  var pageID: String { didSet { if pageID != oldValue { showsNotices = false } } }
  var area: Area? = .sidebar {
    didSet {
      if area != .search { query = nil }
      if area != .picker { cancelPicking() }
    }
  }
  var picker: ThemePicker?
  var comparison: Comparison?
  var isInspecting: Bool = false
  var showsCommands: Bool = false
  /// What is typed in the search field, or `nil` while that is closed.
  private(set) var query: String?
  private(set) var depth: ColorDepth?
  private(set) var vision: ColorVision?
  private(set) var showsNotices: Bool = true

  /// Themes from files and the editor are not in the registry, and `t` must come back round to them.
  @ObservationIgnored private(set) var visitors: [Theme] = []
  @ObservationIgnored private var judged: (theme: Theme, report: ValidationReport)?

  init(store: ThemeStore, pages: [CatalogPage], pageID: String) {
    (self.store, self.pages, self.pageID) = (store, pages, pageID)
  }

  var page: CatalogPage? { pages.first { $0.id == pageID } ?? pages.first }

  var report: ValidationReport {
    let theme = store.baseTheme
    if let judged, judged.theme == theme { return judged.report }
    let report = ThemeValidator().validate(theme)
    judged = (theme, report)
    return report
  }

  // MARK: Searching

  /// The pages whose names hold the query, or failing those, whose summaries do.
  var matches: [CatalogPage] {
    guard let query else { return pages }
    // Anything longer is a stray paste, which would be slow to look for on every frame.
    guard query.utf8.count <= 1_000 else { return [] }
    let words = query.lowercased().split(separator: " ")
    func pagesMatching(_ text: (CatalogPage) -> String) -> [CatalogPage] {
      pages.filter { page in words.allSatisfy(text(page).lowercased().contains) }
    }
    let named = pagesMatching { "\($0.id) \($0.title)" }
    return named.isEmpty ? pagesMatching(\.summary) : named
  }

  func search(for text: String) {
    (area, query) = (.search, text)
    guard !text.isEmpty else { return }
    let best = matches.first { $0.title.lowercased().hasPrefix(text.lowercased()) } ?? matches.first
    pageID = best?.id ?? pageID
  }

  func stepMatch(by step: Int) {
    let ids = matches.map(\.id)
    if !ids.isEmpty { pageID = ids.cycled(from: pageID, by: step) }
  }

  // MARK: Looking

  /// Remembers the theme on show if the registry does not have it, and returns whether that is so.
  @discardableResult
  func noteVisitor() -> Bool {
    let current = store.baseTheme
    let isVisitor = store.registry[current.id] != current && current.id != Theme.terminal.id
    guard isVisitor else { return false }
    if let index = visitors.firstIndex(where: { $0.id == current.id }) {
      visitors[index] = current
    } else {
      visitors.append(current)
    }
    return true
  }

  func stepTheme(by step: Int) {
    cancelPicking()
    let current = currentChoiceID
    // Only ids are listed, so that no theme is loaded before its turn.
    let next = (visitors.map(ThemeChoice.id(ofVisitor:)) + store.registry.ids).cycled(
      from: current, by: step)
    if let visitor = visitors.first(where: { ThemeChoice.id(ofVisitor: $0) == next }) {
      store.preview(visitor)
    } else {
      // The id comes from the registry, so it cannot be refused.
      try? store.selectTheme(id: next, by: .person)
    }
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

  /// Goes through the depths from the terminal's own downwards.
  func stepDepth(from best: ColorDepth) {
    depth = Array(ColorDepth.allCases.drop { $0 != best }).cycled(from: depth ?? best, by: 1)
  }

  func stepVision() {
    vision = ([nil] + ColorVision.allCases).cycled(from: vision, by: 1)
  }
}

extension Array where Element: Equatable {
  /// The element `step` places after `current`, going round. The array must not be empty.
  fileprivate func cycled(from current: Element, by step: Int) -> Element {
    firstIndex(of: current).map { self[($0 + step + count) % count] } ?? self[0]
  }
}
