import TintproofUI

/// What the page is shown beside.
enum Comparison: Equatable {
  case appearances
  case depths
  case theme(Theme)
}

/// The current page in two or four ways at once.
struct SideBySide: View {
  let model: CatalogModel
  let comparison: Comparison

  var body: some View {
    let theme = model.store.theme
    switch comparison {
    case .appearances:
      HStack(spacing: .none) {
        ForEach(theme.appearances, id: \.self) { side in
          pane { _ in theme.appearances.count == 1 ? "always \(side.rawValue)" : side.rawValue }
            .theme(theme, appearance: side)
        }
      }
    case .theme(let rival):
      HStack(spacing: .none) {
        pane(\.theme.name).theme(theme)
        pane(\.theme.name).theme(rival)
      }
    case .depths:
      ForEach([[ColorDepth.truecolor, .indexed], [.basic, .mono]], id: \.self) { depths in
        HStack(spacing: .none) {
          ForEach(depths, id: \.self) { depth in
            pane { $0.depth == depth ? depth.title : "\(depth.title): not on this terminal" }.theme(
              theme
            ).simulating(depth: depth)
          }
        }
        // Equal heights, whatever the pages in them need.
        .frame(height: .fraction(0.5))
      }
    }
  }

  private func pane(_ title: @escaping (EnvironmentValues) -> String) -> some View {
    VStack {
      Themed { Text(title($0)).bold().lineLimit(1) }
        .padding(Insets(leading: 2)).frame(width: .fill).background(.selection)
      PagePane(model: model, isPicture: true)
    }
  }
}

extension ColorDepth {
  var title: String {
    switch self {
    case .truecolor: "24-bit"
    case .mono: "mono"
    case .indexed, .basic: "\(rawValue) colours"
    }
  }
}
