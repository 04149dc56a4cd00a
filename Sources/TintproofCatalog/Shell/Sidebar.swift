import TintproofUI

/// The search field and the list of pages.
struct Sidebar: View {
  @Bindable var model: CatalogModel

  private struct Entry: Identifiable {
    let id: String
    let title: String
    var kind: Kind = .page

    enum Kind {
      case page, heading, gap
    }
  }

  var body: some View {
    VStack(spacing: .md) {
      if let picker = model.picker {
        ThemePickerList(model: model, picker: picker)
      } else {
        search.padding(.trailing, .sm)
        if model.matches.isEmpty {
          Text("No page matches").foreground(.muted).padding(Insets(leading: 2))
        }
        list
      }
    }
    .padding(Insets(top: 1, leading: 1))
    .frame(width: 20, height: .fill)
    .background(.surface)
  }

  @ViewBuilder
  private var search: some View {
    if let query = model.query {
      TextField("", text: Binding(get: { query }, set: model.search), placeholder: "Search")
        .environment(\.density, .compact)
        .focused($model.area, equals: .search)
        .keyBindings([
          KeyBinding([.enter], "open") { model.area = .sidebar },
          KeyBinding([.up], "previous") { model.stepMatch(by: -1) },
          KeyBinding([.down], "next") { model.stepMatch(by: 1) },
          KeyBinding([.escape], "back") { model.area = .sidebar },
        ])
    } else {
      Text("/ Search").foreground(.muted).onClick { model.search(for: "") }
    }
  }

  private var list: some View {
    let selection = Binding<String?>(
      get: { model.pageID },
      set: {
        model.pageID = $0 ?? ""
        model.area = .sidebar
      })
    return List(entries, selection: selection) { entry in
      if entry.kind == .page {
        Text(entry.title)
      } else {
        Text(entry.title.uppercased()).foreground(.muted)
      }
    }
    .selectable { $0.kind == .page }
    .onActivate { _ in model.area = .page }
    .identifier("pages")
    .focused($model.area, equals: .sidebar)
    .keyBindings([
      KeyBinding([.tab], "try it"),
      KeyBinding(["["]) { model.stepGroup(by: -1) }, KeyBinding(["]"]) { model.stepGroup(by: 1) },
    ])
  }

  private var entries: [Entry] {
    var entries: [Entry] = []
    var heading: String?
    for page in model.matches {
      if let next = page.heading, next != heading {
        if !entries.isEmpty { entries.append(Entry(id: "gap \(page.id)", title: "", kind: .gap)) }
        entries.append(Entry(id: "heading \(page.id)", title: next, kind: .heading))
      }
      heading = page.heading
      entries.append(Entry(id: page.id, title: page.title))
    }
    return entries
  }
}
