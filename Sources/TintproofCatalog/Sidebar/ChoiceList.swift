import TintproofUI

/// Themes or tenants to pick from, in the sidebar's place so that the page can show each in turn.
struct ChoiceList: View {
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
