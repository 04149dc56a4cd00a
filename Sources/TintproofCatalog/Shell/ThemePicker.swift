import TintproofUI

/// The state of the list of themes or tenants, while it is open.
struct ThemePicker {
  enum Purpose {
    case theme, tenant, comparison
  }

  let purpose: Purpose
  var selection: String?
  /// The comparison to restore if the picker is cancelled.
  let previousComparison: Comparison?
  /// The theme to restore if the picker is cancelled.
  let previousTheme: ThemeChoice

  var title: String {
    switch purpose {
    case .theme: "Themes"
    case .tenant: "Tenants"
    case .comparison: "Compare with"
    }
  }
}

/// The picker's list. It replaces the sidebar, so that the page stays visible as a preview.
struct ThemePickerList: View {
  let model: CatalogModel
  let picker: ThemePicker

  @Environment(\.appearance) private var appearance: Appearance

  var body: some View {
    VStack(spacing: .md) {
      Text(picker.title.uppercased()).foreground(.muted)
      if model.choices.isEmpty {
        Text("None yet. A tenants.json in a themes folder gives each its theme.")
          .foreground(.muted).padding(.trailing, .sm)
        Button("Back", variant: .secondary, action: model.cancelPicking)
      } else {
        list
      }
    }
    .focused(Bindable(wrappedValue: model).area, equals: .picker)
    .onKey(.escape, label: "cancel", action: model.cancelPicking)
  }

  private var list: some View {
    let selection = Binding<String?>(get: { picker.selection }, set: model.highlight)
    return List(rows, selection: selection) { row in
      HStack {
        Text(row.title).foreground(row.theme == nil ? .muted : .text).lineLimit(1)
          .frame(width: .fill)
        if row.hasErrors {
          Icon.error.foreground(.tone(.error)).frame(width: 2)
        } else if let theme = row.theme {
          Swatch(theme[theme.appearance(for: appearance)][.primary]).frame(width: 2)
        }
      }
    }
    .selectable { $0.theme != nil || $0.hasErrors }
    .onActivate { _ in model.finishPicking() }
    .identifier("choices")
    .interceptKey(.enter, label: "choose", when: picker.selection != nil) { model.finishPicking() }
  }

  private struct Row: Identifiable {
    let id: String
    let title: String
    var theme: Theme?
    var hasErrors: Bool = false
  }

  private var rows: [Row] {
    let themes = model.choices.filter { $0.source != .file }
      .map { Row(id: $0.id, title: $0.title, theme: $0.theme) }
    let files = model.files.map {
      Row(id: $0.choiceID, title: $0.name, theme: $0.theme, hasErrors: !$0.isReadable)
    }
    guard !files.isEmpty else { return themes }
    // No theme's id starts with a slash.
    return themes + [Row(id: "/gap", title: ""), Row(id: "/heading", title: "THIS FOLDER")] + files
  }
}
