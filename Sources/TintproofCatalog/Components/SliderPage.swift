import TintproofUI

extension CatalogPage {
  static let slider: CatalogPage = CatalogPage(
    "components/slider", title: "Slider", summary: "A number in a range, by keys or by dragging.",
    examples: [
      .tryIt { knobs in
        let step = knobs.choice("step", default: 1, among: [5, 10])
        let state = knobs.fieldState()
        let label = knobs.text("label", "Quality")
        return Sample(
          "Slider", label.literal, "value: $value", "in: 0...100", step.argument,
          state: "value = 80", modifiers: [state.modifier]
        ) {
          Live(80) { Slider(label.value, value: $0, in: 0...100, step: step.value).state(state) }
        }
      },
      Example(
        "States",
        code: """
          @State var share = 25
          Slider("Traffic", value: $share,
            in: 0...100, step: 5) { "\\($0)%" }
          """
      ) {
        Grid(columns: [.fill, .fill], spacing: .lg) {
          Live(25) {
            Slider("Traffic", value: $0, in: 0...100, step: 5) { "\($0)%" }
              .help("Sent to the canary.")
          }
          Slider("Sampling", value: .constant(0.6), in: 0...1).help("Focused").focusPreview()
          Live(90) { seconds in
            Slider("Timeout", value: seconds, in: 5...120, step: 5) { "\($0) s" }
              .error(seconds.wrappedValue > 60 ? "The proxy waits 60 s." : nil)
              .help("The proxy will wait.")
          }
          Slider("Retries", value: .constant(3), in: 0...10).help("Disabled").disabled()
        }
      },
      Example(
        "A painted track and a marked stretch",
        code: """
          @State var lightness = 0.48
          Slider("Lightness", value: $lightness,
            in: 0...1)
            .marking(0.2...0.56)
            .track {
              Color(OKLCH(
                lightness: $0, chroma: 0.15,
                hue: 40))
            }
          """
      ) {
        Live(0.48) {
          Slider("Lightness", value: $0, in: 0...1).marking(0.2...0.56)
            .track { Color(OKLCH(lightness: $0, chroma: 0.15, hue: 40)) }
        }
      },
      .numberKeys,
    ])
}

extension Example {
  static var numberKeys: Example {
    .keys([
      "←/→, -/+": "one step", "shift+←/→, pgup/pgdn": "a big step",
      "home/end": "the least or the most",
    ])
  }
}
