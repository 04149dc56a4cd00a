import TintproofUI

/// A theme that can be put on the page.
struct ThemeChoice: Identifiable {
  enum Source {
    /// The registry has it under the choice's id.
    case registry
    /// It is the theme of the tenant whose name is the choice's id.
    case tenant
    /// It comes from a file or the editor, so the store can only preview it.
    case unregistered
    /// It is in the studio's folder, and is only previewed too.
    case file
  }

  let id: String
  let title: String
  let theme: Theme
  let source: Source
  /// Whether it is the theme that the studio is editing.
  let isDraft: Bool
}

/// Lists the themes and tenants, and switches the store between them.
@MainActor
final class ThemeSwitcher {
  private let store: ThemeStore
  private let drafts: (any CatalogDrafts)?
  /// The themes that the app has previewed without registering them, so that they stay in the list.
  private var previewed: [Theme] = []

  init(store: ThemeStore, drafts: (any CatalogDrafts)?) {
    self.store = store
    self.drafts = drafts
  }

  /// The unregistered themes, the registered ones, and then those of the files.
  var themes: [ThemeChoice] {
    let registry = store.registry
    let registered = registry.themes + [registry[Theme.terminal.id]].compactMap(\.self)
    var seen: Set<String> = []
    return unregistered() + registered.filter { seen.insert($0.id).inserted }.map(registeredChoice)
      + fileChoices
  }

  var files: [CatalogFile] { drafts?.files ?? [] }

  func refreshFiles() { drafts?.refreshFiles() }

  var tenants: [ThemeChoice] {
    store.registry.tenants.keys.sorted().compactMap(tenantChoice)
  }

  /// The theme on the page.
  var current: ThemeChoice {
    let theme = store.baseTheme
    let isDraft = drafts?.isShowingDraft == true
    if let file = isDraft ? drafts?.draftFile : drafts?.file(of: theme) {
      return choice(of: file, theme: theme, isDraft: isDraft)
    }
    guard isRegistered(theme) else { return unregisteredChoice(theme, isDraft: isDraft) }
    return ThemeChoice(
      id: theme.id, title: theme.name, theme: theme, source: .registry, isDraft: isDraft)
  }

  /// Switches to the theme that is `offset` places from the current one in the list.
  func step(by offset: Int) {
    let unregistered = unregistered()
    let files = fileChoices
    // Only ids are listed, so that a registered theme is not loaded until it is shown.
    let id = (unregistered.map(\.id) + store.registry.ids + files.map(\.id)).cycled(
      from: current.id, by: offset)
    if let next = (unregistered + files).first(where: { $0.id == id })
      ?? store.registry[id].map(registeredChoice)
    {
      select(next)
    }
  }

  /// Shows a theme without saving it as the person's choice.
  func preview(_ choice: ThemeChoice) {
    rememberCurrentTheme()
    if choice.isDraft {
      drafts?.showDraft()
    } else {
      store.preview(choice.theme)
      drafts?.hideDraft()
    }
  }

  /// Ends a preview, and goes back to what ``current`` was before it.
  func restore(_ choice: ThemeChoice) {
    if choice.isDraft || [.unregistered, .file].contains(choice.source) {
      preview(choice)
    } else {
      store.endPreview()
    }
  }

  /// Shows a theme, and saves it as the person's choice if it is registered.
  func select(_ choice: ThemeChoice) {
    rememberCurrentTheme()
    // The ids come from the registry, so the store cannot reject them.
    switch choice.source {
    case .registry: try? store.selectTheme(id: choice.id, by: .person)
    case .tenant: try? store.selectTenant(choice.id, by: .person)
    case .unregistered, .file: store.preview(choice.theme)
    }
    if choice.isDraft { drafts?.showDraft() } else { drafts?.hideDraft() }
  }

  func selectTenant(_ tenant: String) {
    if let choice = tenantChoice(tenant) { select(choice) }
  }

  /// The previewed themes, the earlier drafts and the draft. Only the latest with each id is listed.
  /// Those that are in ``files`` are left out.
  private func unregistered() -> [ThemeChoice] {
    rememberCurrentTheme()
    let others = (previewed + (drafts?.earlierDrafts ?? []))
      .filter { drafts?.file(of: $0) == nil }.map { unregisteredChoice($0) }
    let draft = [unlistedDraft].compactMap(\.self).map { unregisteredChoice($0, isDraft: true) }
    var seen: Set<String> = []
    return (others + draft).reversed()
      .filter { seen.insert($0.id).inserted && !isRegistered($0.theme) }.reversed()
  }

  /// The draft, unless it is listed as one of ``files``.
  private var unlistedDraft: Theme? { drafts?.draftFile == nil ? drafts?.draft : nil }

  private var fileChoices: [ThemeChoice] {
    let draftID = drafts?.draftFile?.id
    return files.compactMap { file in
      let isDraft = file.id == draftID
      return (isDraft ? drafts?.draft : file.theme).map {
        choice(of: file, theme: $0, isDraft: isDraft)
      }
    }
  }

  private func choice(of file: CatalogFile, theme: Theme, isDraft: Bool) -> ThemeChoice {
    ThemeChoice(id: file.choiceID, title: file.name, theme: theme, source: .file, isDraft: isDraft)
  }

  private func rememberCurrentTheme() {
    let theme = store.baseTheme
    guard drafts?.isShowingDraft != true, !isRegistered(theme), drafts?.file(of: theme) == nil
    else { return }
    if let index = previewed.firstIndex(where: { $0.id == theme.id }) {
      previewed[index] = theme
    } else {
      previewed.append(theme)
    }
  }

  private func isRegistered(_ theme: Theme) -> Bool {
    theme.id == Theme.terminal.id || store.registry[theme.id] == theme
  }

  /// The choice's id has a space, which no registered id has. So a file can have the same id as a
  /// built-in theme.
  private func unregisteredChoice(_ theme: Theme, isDraft: Bool = false) -> ThemeChoice {
    ThemeChoice(
      id: "file " + theme.id, title: theme.name, theme: theme, source: .unregistered,
      isDraft: isDraft)
  }

  /// A registered theme that is open in the editor, and unchanged, is listed once and is the draft.
  private func registeredChoice(_ theme: Theme) -> ThemeChoice {
    ThemeChoice(
      id: theme.id, title: theme.name, theme: theme, source: .registry,
      isDraft: theme == unlistedDraft)
  }

  private func tenantChoice(_ tenant: String) -> ThemeChoice? {
    guard let id = store.registry.tenants[tenant], let theme = store.registry[id] else {
      return nil
    }
    return ThemeChoice(
      id: tenant, title: tenant, theme: theme, source: .tenant, isDraft: theme == drafts?.draft)
  }
}

extension CatalogFile {
  /// It has a slash, which no theme's id has. So a file can share its theme's id with any other.
  var choiceID: String { "./" + id }
}
