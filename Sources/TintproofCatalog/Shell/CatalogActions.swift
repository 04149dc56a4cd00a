import TintproofUI

/// The one list of the catalog's commands, for the keys, the help and the command palette.
@MainActor
struct CatalogActions {
  let model: CatalogModel
  let addOn: CatalogAddOn
  let environment: EnvironmentValues

  /// The hint bar drops hints from the end of this list when it is short of room.
  var bindings: [KeyBinding] {
    let display = display
    let first = Array(display[..<2])
    let rest = Array(display[2...])
    let all: [CatalogAction] = [first, addOn.actions, navigation, rest, comparison].flatMap(\.self)
    return tabHelp + all.map(\.binding) + [
      KeyBinding([":", .control("p")], "commands", isHint: false) { model.showsCommands = true }
    ]
  }

  /// Tab has no binding, so the help would leave it out. The sidebar has its own words for it.
  private var tabHelp: [KeyBinding] {
    model.area == .sidebar ? [] : [KeyBinding([.tab], "next control", isHint: false)]
  }

  var commands: [Command] {
    let registry = model.store.registry
    let groups: [(String, [CatalogAction])] = [
      ("Studio", addOn.actions), ("View", display + comparison + navigation + [quit]),
      ("Pages", model.pages.map { page in CatalogAction(page.title) { model.pageID = page.id } }),
      (
        "Themes",
        model.switcher.themes.map { choice in
          CatalogAction(choice.title) { model.switcher.select(choice) }
        }
      ),
      (
        "Tenants",
        registry.tenants.keys.sorted().map { id in
          CatalogAction(id) { model.switcher.selectTenant(id) }
        }
      ),
      ("Roles", roles),
    ]
    return groups.flatMap { group, actions in actions.map { $0.command(in: group) } }
  }

  /// The roles of the mode on show, by their paths, so that a page of the same name ranks first.
  private var roles: [CatalogAction] {
    guard model.showsCommands, let findRole = addOn.findRole else { return [] }
    let theme = model.store.theme
    let mode = theme.appearance(for: environment.appearance)
    return theme[mode].roles.map { role in
      CatalogAction("\(mode.rawValue).\(role)") { findRole(role, mode) }
    }
  }

  /// The commands that change how everything is drawn. They also work in the inspector.
  var display: [CatalogAction] {
    let store = model.store
    let isDark = environment.appearance == .dark
    return [
      CatalogAction("Next theme", keys: ["t"], label: "theme", isHint: true) {
        model.stepTheme(by: 1)
      },
      CatalogAction(
        "Switch light and dark", keys: ["a"], label: "light/dark",
        isHint: store.theme.appearances.count > 1
      ) {
        store.setAppearance(isDark ? .light : .dark, by: .person)
      },
      CatalogAction("Next colour depth", keys: ["d"], label: "depth", isHint: true) {
        model.stepDepth(from: environment.depth)
      },
      CatalogAction(
        "Simulate colour vision", keys: ["v"], label: "vision", isHint: true, run: model.stepVision),
      CatalogAction("Previous theme", keys: ["T"], label: "previous theme") {
        model.stepTheme(by: -1)
      },
      CatalogAction("Follow the terminal's appearance", keys: ["A"], label: "follow terminal") {
        store.setAppearance(.system, by: .person)
      },
      CatalogAction(store.contrast == .high ? "Use the theme's own contrast" : "Increase contrast")
      {
        store.setContrast(store.contrast == .high ? .normal : .high, by: .person)
      },
    ]
  }

  private var navigation: [CatalogAction] {
    [
      CatalogAction("Search the pages", keys: ["/"], label: "search", isHint: true) {
        model.search(for: "")
      },
      CatalogAction("Pick a theme", keys: ["p"], label: "pick a theme") { model.pick(.theme) },
      CatalogAction("Switch tenant", keys: ["P"], label: "switch tenant") { model.pick(.tenant) },
      CatalogAction("Inspect a cell", keys: ["i"], label: "inspect", isHint: true) {
        addOn.willInspect?()
        model.isInspecting = true
      },
    ]
  }

  private var comparison: [CatalogAction] {
    [
      CatalogAction(
        "Next side-by-side view", keys: ["b"], label: "side by side", isHint: true,
        run: model.stepComparison),
      CatalogAction("Compare with another theme", keys: ["B"], label: "compare themes") {
        model.pick(.comparison)
      },
      CatalogAction("Compare light and dark") { model.comparison = .appearances },
      CatalogAction("Compare the four depths") { model.comparison = .depths },
      CatalogAction("Stop comparing") { model.comparison = nil },
    ]
  }

  var quit: CatalogAction {
    CatalogAction(
      "Quit", keys: ["q"], label: "quit", isHint: true, run: addOn.quit ?? environment.app.quit)
  }
}
