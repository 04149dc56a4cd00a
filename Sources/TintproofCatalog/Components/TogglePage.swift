import TintproofUI

extension CatalogPage {
  static let toggle: CatalogPage = CatalogPage(
    "components/toggle", title: "Toggle",
    summary: "A setting that takes effect at once.",
    examples: [
      .tryIt { knobs in
        let state = knobs.fieldState()
        let label = knobs.text("label", "Auto-deploy")
        return Sample(
          "Toggle", label.literal, "isOn: $isOn", state: "isOn = true", modifiers: [state.modifier]
        ) {
          Live(true) { Toggle(label.value, isOn: $0).state(state) }
        }
      },
      Example("States") {
        StateList {
          Live(true) { Toggle("Autoscaling", isOn: $0) }
          Text("on")
          Live(false) { Toggle("Maintenance mode", isOn: $0) }
          Text("off")
          Toggle("Preview builds", isOn: .constant(true)).focusPreview()
          Text("focused")
          Toggle("Single sign-on", isOn: .constant(false)).disabled()
          Text("disabled")
        }
      },
      Example(
        "A style of your own",
        code: """
          struct Setting: ToggleStyle {
            func makeBody(
              configuration c: Configuration)
              -> some View
            {
              HStack {
                c.label.bold(c.isFocused)
                Spacer()
                Text(c.isOn ? "On" : "Off")
                  .foreground(.muted)
                c.mark
              }
              .padding(.horizontal)
              .background(c.isFocused
                ? .selection : .surface(.surface))
            }
          }
          Toggle("Mentions", isOn: .constant(true))
            .toggleStyle(Setting())
          """
      ) {
        VStack {
          Live(true) { Toggle("Failed deploys", isOn: $0) }
          Live(true) { Toggle("Mentions", isOn: $0) }
          Live(false) { Toggle("Weekly summary", isOn: $0) }
        }
        .toggleStyle(SettingToggleStyle())
      },
      .keys(["space, enter": "switch"]),
    ])
}

/// A row of a settings screen, with the switch at its end.
private struct SettingToggleStyle: ToggleStyle {
  func makeBody(configuration: Configuration) -> some View {
    HStack {
      configuration.label.bold(configuration.isFocused)
      Spacer()
      Text(configuration.isOn ? "On" : "Off").foreground(.muted)
      configuration.mark
    }
    .padding(.horizontal)
    .background(configuration.isFocused ? .selection : .surface(.surface))
  }
}
