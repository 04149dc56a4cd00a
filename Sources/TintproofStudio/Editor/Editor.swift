import TintproofUI

/// The panel beside the page: four sections of tokens and problems.
struct Editor: View {
  @Bindable var model: StudioModel

  @Environment(\.appearance) private var appearance: Appearance

  var body: some View {
    if let theme = model.workspace.theme {
      let tokens = TokenTable(
        workspace: model.workspace, theme: theme, side: theme.appearance(for: appearance))
      Tabs(selection: $model.section) {
        Tab("Colors", value: .colors) {
          TokenBrowser(model: model, tokens: tokens.colors, side: tokens.side)
        }
        Tab("Palette", value: .palette) { palette(tokens) }
        Tab("Style", value: .style) {
          TokenBrowser(model: model, tokens: tokens.style, side: tokens.side)
        }
        Tab("Fix", value: .problems, badge: model.workspace.findings.count) {
          ProblemList(model: model)
        }
      }
      .padding(.horizontal, .sm)
      .frame(width: .fill, height: .fill)
      .background(.raised)
      .onKey(.escape) {
        if model.place == .list || model.place == nil {
          model.closeEditor()
        } else {
          model.place = .list
        }
      }
      .environment(\.density, .compact)
    }
  }

  private func palette(_ tokens: TokenTable) -> some View {
    VStack {
      let rows = tokens.palette
      if rows.isEmpty {
        EmptyState("No palette yet", message: "Name a colour here, and write {name} in any role.") {
          Button("Add", icon: .add) { model.question = .paletteEntry }.focused(
            $model.place, equals: .list)
        }
      } else {
        TokenBrowser(model: model, tokens: rows, side: tokens.side)
      }
    }
    .onKey("+", label: "add") { model.question = .paletteEntry }
  }
}

extension StudioModel {
  /// Starts the entry as the brand colour, which is what is most often named.
  func addPaletteEntry(named name: String) throws {
    if !workspace.palette.contains(where: { $0.name == name }), let theme = workspace.theme {
      try workspace.set(.string("\(theme[theme.appearances[0]][.primary])"), at: ["palette", name])
    }
    (question, selection[.palette], place) = (nil, name, .value)
  }
}
