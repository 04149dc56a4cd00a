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

/// A view with a caption that names its variant or state.
struct Specimen<Content: View>: View {
  private let caption: String
  private let content: Content

  init(_ caption: String, @ViewBuilder content: () -> Content) {
    self.caption = caption
    self.content = content()
  }

  var body: some View {
    VStack {
      content
      Text(caption).textStyle(.caption)
    }
  }
}

/// Holds a state value, and gives an example a binding to it.
struct Live<Value, Content: View>: View {
  @State private var value: Value
  private let content: (Binding<Value>) -> Content

  init(_ initial: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
    _value = State(wrappedValue: initial)
    self.content = content
  }

  var body: some View { content($value) }
}

/// A grid of two columns: a control, and the name of its state.
struct StateList<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View {
    Grid(columns: [30, nil]) { content }.foreground(.muted)
  }
}

/// `text` in the style that the Select Graphic Rendition `codes` give.
func sgr(_ codes: some CustomStringConvertible, _ text: String) -> String {
  "\u{1B}[\(codes)m\(text)\u{1B}[0m"
}
