import TintproofUI

/// Builds content from the environment, for pages that show the current theme's values.
struct Themed<Content: View>: View {
  @Environment(\.self) private var environment: EnvironmentValues
  @ViewBuilder let content: (EnvironmentValues) -> Content

  var body: some View { content(environment) }
}

/// One token: its name and value, and a view that shows what it does.
struct TokenRow<Content: View>: View {
  let path: String
  @ViewBuilder let content: Content

  @Environment(\.theme) private var theme: Theme

  var body: some View {
    HStack(alignment: .center, spacing: .md) {
      Text(path.split(separator: ".").last ?? "").frame(width: 13)
      Text((try? theme.value(at: path).description) ?? "").foreground(.muted).frame(width: 10)
      content
    }
  }
}

extension View {
  /// Draws the view in the current theme with some tokens changed.
  func changingTheme(_ change: @escaping (inout Theme) -> Void) -> some View {
    Themed { environment in
      var changed = environment.theme
      let _ = change(&changed)
      theme(changed)
    }
  }
}
