import TintproofUI

/// The state of the list of themes or tenants, while it is open.
struct ThemePicker {
  enum Purpose {
    case theme, tenant, comparison
  }

  let purpose: Purpose
  let choices: [ThemeChoice]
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

  var choice: ThemeChoice? { choices.first { $0.id == selection } }
}

/// The picker's list. It replaces the sidebar, so that the page stays visible as a preview.
struct ThemePickerList: View {
  let model: CatalogModel
  let picker: ThemePicker

  @Environment(\.appearance) private var appearance: Appearance

  var body: some View {
    VStack(spacing: .md) {
      Text(picker.title.uppercased()).foreground(.muted)
      if picker.choices.isEmpty {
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
    return List(picker.choices, selection: selection) { choice in
      let colors = choice.theme[choice.theme.appearance(for: appearance)]
      HStack {
        Text(choice.title).lineLimit(1).frame(width: .fill)
        Swatch(colors[.primary]).frame(width: 2)
      }
    }
    .onActivate { _ in model.finishPicking() }
    .identifier("choices")
    .keyBindings([KeyBinding([.enter], "choose")])
  }
}
