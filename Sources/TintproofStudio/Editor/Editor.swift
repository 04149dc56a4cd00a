import TintproofUI

/// The panel beside the page, with three tabs of tokens and one of findings.
struct Editor: View {
  @Bindable var model: StudioModel

  @Environment(\.appearance) private var appearance: Appearance

  var body: some View {
    if let theme = model.workspace.theme {
      let tokens = TokenTable(
        workspace: model.workspace, theme: theme, mode: theme.appearance(for: appearance))
      Tabs(selection: $model.section) {
        Tab("Colors", value: .colors) {
          TokenBrowser(model: model, tokens: tokens.colors, table: tokens)
        }
        Tab("Palette", value: .palette) {
          TokenBrowser(model: model, tokens: tokens.palette, table: tokens)
            .onKey("+", label: "add") { model.dialog = .paletteEntry }
        }
        Tab("Style", value: .style) {
          TokenBrowser(model: model, tokens: tokens.style, table: tokens)
        }
        Tab("Fix", value: .problems, badge: model.workspace.findings.count) {
          FindingList(model: model)
        }
      }
      .padding(.horizontal, .sm)
      .frame(width: .fill, height: .fill)
      .background(.raised)
      .onKey(.escape) {
        if model.focus == .list || model.focus == nil {
          model.closeEditor()
        } else {
          model.focus = .list
        }
      }
      .environment(\.density, .compact)
    }
  }
}
