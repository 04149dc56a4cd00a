import TintproofUI

/// What differs between the copies of the page in a side-by-side view.
enum Comparison: Equatable {
  case appearances
  case depths
  case theme(Theme)
}

/// Two or four copies of the current page.
struct SideBySide: View {
  let model: CatalogModel
  let comparison: Comparison

  var body: some View {
    let theme = model.store.theme
    switch comparison {
    case .appearances:
      HStack(spacing: .none) {
        ForEach(theme.appearances, id: \.self) { appearance in
          pane { _ in
            theme.appearances.count == 1 ? "always \(appearance.rawValue)" : appearance.rawValue
          }
          .theme(theme, appearance: appearance)
        }
      }
    case .theme(let other):
      HStack(spacing: .none) {
        pane(\.theme.name).theme(theme)
        pane(\.theme.name).theme(other)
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
        // Give both rows the same height, however tall their pages are.
        .frame(height: .fraction(0.5))
      }
    }
  }

  private func pane(_ title: @escaping (EnvironmentValues) -> String) -> some View {
    VStack {
      Themed { Text(title($0)).bold().lineLimit(1) }
        .padding(Insets(leading: 2)).frame(width: .fill).background(.selection)
      PagePane(model: model, isInert: true)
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
