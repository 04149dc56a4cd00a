import TintproofUI

extension CatalogPage {
  static let chip: CatalogPage = CatalogPage(
    "components/chip", title: "Chip", summary: "A filter to switch on, or a tag to take off.",
    examples: [
      .tryIt { knobs in
        let tone = knobs.tone(default: .primary)
        let state = knobs.state(among: .disabled)
        let label = knobs.text("label", "Mine")
        return Sample(
          "Chip", label.literal, "isSelected: $isOn", tone.argument, state: "isOn = true",
          modifiers: [state.modifier]
        ) {
          Live(true) { Chip(label.value, isSelected: $0, tone: tone.value) }
            .disabled(state == .disabled)
        }
      },
      Example("Filters") {
        Flow(spacing: Space.none) {
          Live(true) { Chip("Failed", isSelected: $0) }
          Live(false) { Chip("Running", isSelected: $0) }
          Live(false) { Chip("Queued", isSelected: $0) }
        }
      },
      Example(
        "Solid and tinted",
        code: "Chip(\"Passed\", isSelected: .constant(true))\n  .chipStyle(.tinted)"
      ) {
        ForEach(FillStyle.allCases, id: \.self) { style in
          Flow(spacing: Space.none) {
            Live(true) { Chip("Mine", isSelected: $0) }
            Live(true) { Chip("Passed", isSelected: $0, tone: .success) }
            Live(true) { Chip("Flaky", isSelected: $0, tone: .warning) }
            Live(false) { Chip("Skipped", isSelected: $0) }
          }
          .chipStyle(style)
        }
      },
      Example("Tags", code: #"Chip("billing") { print("removed") }"#) {
        Live(chipTags) { tags in
          Flow(spacing: Space.none) {
            ForEach(tags.wrappedValue, id: \.self) { tag in
              Chip(tag) { tags.wrappedValue.removeAll { $0 == tag } }
            }
            if tags.wrappedValue.isEmpty {
              Button("Restore tags", variant: .plain) { tags.wrappedValue = chipTags }
            }
          }
        }
      },
      Example("States") {
        StateList {
          Chip("Production", isSelected: .constant(true)).focusPreview()
          Text("focused")
          Chip("Archived", isSelected: .constant(false)).disabled()
          Text("disabled")
        }
      },
      .keys(["space": "select or clear", "backspace": "remove"]),
    ])

  private static let chipTags: [String] = ["billing", "eu-west-1", "urgent"]
}
