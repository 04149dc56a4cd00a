import TintproofUI

/// A theme on offer, by itself or as a tenant's.
struct ThemeChoice: Identifiable {
  let id: String
  let title: String
  let theme: Theme
  /// Whether it came from a file or the editor, and is not in the registry.
  var isVisitor: Bool { id == Self.id(ofVisitor: theme) }

  /// No registered id has a space, so a file may share its name with a built-in theme.
  static func id(ofVisitor theme: Theme) -> String { "file " + theme.id }
}

/// A choice that is being made in the sidebar.
struct ThemePicker {
  enum Purpose {
    case theme, tenant, rival
  }

  let purpose: Purpose
  let choices: [ThemeChoice]
  var selection: String?
  let comparisonBefore: Comparison?
  /// What was being previewed before, to go back to.
  let visitorBefore: Theme?

  var title: String {
    switch purpose {
    case .theme: "Themes"
    case .tenant: "Tenants"
    case .rival: "Compare with"
    }
  }

  var choice: ThemeChoice? { choices.first { $0.id == selection } }
}

extension CatalogModel {
  var themeChoices: [ThemeChoice] {
    noteVisitor()
    let own = visitors.map {
      ThemeChoice(id: ThemeChoice.id(ofVisitor: $0), title: $0.name, theme: $0)
    }
    let known = store.registry.themes + [store.registry[Theme.terminal.id]].compactMap(\.self)
    var seen: Set<String> = []
    return own
      + known.filter { seen.insert($0.id).inserted }.map {
        ThemeChoice(id: $0.id, title: $0.name, theme: $0)
      }
  }

  var currentChoiceID: String {
    noteVisitor() ? ThemeChoice.id(ofVisitor: store.baseTheme) : store.baseTheme.id
  }

  private var tenantChoices: [ThemeChoice] {
    let registry = store.registry
    return registry.tenants.sorted { $0.key < $1.key }.compactMap { tenant, id in
      registry[id].map { ThemeChoice(id: tenant, title: tenant, theme: $0) }
    }
  }

  func pick(_ purpose: ThemePicker.Purpose) {
    cancelPicking()
    let isVisiting = noteVisitor()
    let choices = purpose == .tenant ? tenantChoices : themeChoices
    let current = purpose == .tenant ? store.tenant : currentChoiceID
    area = .picker
    picker = ThemePicker(
      purpose: purpose, choices: choices, comparisonBefore: comparison,
      visitorBefore: isVisiting ? store.baseTheme : nil)
    highlight((choices.first { ($0.id == current) != (purpose == .rival) } ?? choices.first)?.id)
  }

  /// Shows a choice without making it.
  func highlight(_ id: String?) {
    picker?.selection = id
    guard let theme = picker?.choice?.theme else { return }
    if picker?.purpose == .rival { comparison = .theme(theme) } else { store.preview(theme) }
  }

  func finishPicking() {
    guard let finished = picker, let choice = finished.choice else { return }
    (picker, area) = (nil, .sidebar)
    switch finished.purpose {
    case .theme: choose(choice)
    case .tenant: chooseTenant(choice.id)
    case .rival: break
    }
  }

  func cancelPicking() {
    guard let cancelled = picker else { return }
    (picker, comparison) = (nil, cancelled.comparisonBefore)
    if let theme = cancelled.visitorBefore { store.preview(theme) } else { store.endPreview() }
    if area == .picker { area = .sidebar }
  }

  // The ids come from the registry, so the store cannot refuse them.

  func choose(_ choice: ThemeChoice) {
    if choice.isVisitor {
      store.preview(choice.theme)
    } else {
      try? store.selectTheme(id: choice.id, by: .person)
    }
  }

  func chooseTenant(_ id: String) {
    noteVisitor()
    try? store.selectTenant(id, by: .person)
  }
}
