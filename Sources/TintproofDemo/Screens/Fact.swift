import TintproofUI

/// A name, and its value at the far end of the row.
struct Fact<Value: View>: View {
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
