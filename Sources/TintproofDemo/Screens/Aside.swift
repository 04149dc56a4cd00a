import TintproofUI

extension View {
  /// Puts a card beside the view in a wide window. In a narrow window the card is left out.
  func aside(_ title: String, @ViewBuilder content: @escaping () -> some View) -> some View {
    WidthReader { width in
      HStack(spacing: .lg) {
        frame(width: .fill)
        if width >= 100 {
          Card(title) { VStack(spacing: .md, content: content).padding(.top) }.frame(width: 38)
            .fixedSize()
        }
      }
    }
    .frame(maxWidth: 120)
  }
}

/// A row of an aside: a name at the start, and its value at the end.
struct DetailRow<Value: View>: View {
  let name: Phrase
  @ViewBuilder let value: Value

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    HStack {
      Text(environment.localized(name)).foreground(.muted)
      Spacer()
      value
    }
  }
}
