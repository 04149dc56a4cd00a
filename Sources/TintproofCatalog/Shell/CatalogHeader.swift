import TintproofUI

/// The top line: the page's title, the theme and how it is displayed, and whether it passes.
struct CatalogHeader: View {
  let model: CatalogModel
  let status: String?

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    HStack(spacing: .md) {
      Text("Tintproof").bold().foreground(.tone(.primary)).fixedSize()
      ViewThatFits {
        Text(model.page?.section.map { "\($0) › " } ?? "").foreground(.muted) + title
        title
        Text("")
      }
      .frame(width: .fill)
      (Text(model.store.theme.name).bold() + Text(displaySettings).foreground(.muted)).lineLimit(1)
        .onClick { model.pick(.theme) }
      validationBadge.fixedSize()
      Icon.settings.foreground(.muted).fixedSize().onClick { model.showsCommands = true }
    }
    .padding(.horizontal, .sm)
    .frame(height: 1)
    .background(.surface)
  }

  private var title: Text { Text(model.page?.title ?? "") }

  private var displaySettings: String {
    let store = model.store
    let appearance = model.store.theme.appearance(for: environment.appearance)
    let tenant = store.tenant.flatMap { store.registry.tenants[$0] == store.theme.id ? $0 : nil }
    return [
      status, tenant?.lowercased() == store.theme.name.lowercased() ? nil : tenant,
      appearance.rawValue,
      environment.depth.title, environment.vision?.rawValue,
      store.contrast == .high ? "lifted" : nil,
    ]
    .compactMap { $0.map { " · " + $0 } }.joined()
  }

  private var validationBadge: Badge {
    let report = model.report
    let level = model.store.theme.level.rawValue
    let errors = report.errors.count
    guard errors == 0 else {
      return Badge("\(errors) \(errors == 1 ? "error" : "errors")", tone: .error, style: .subtle)
    }
    return Badge(level, tone: .success, style: .subtle)
  }
}
