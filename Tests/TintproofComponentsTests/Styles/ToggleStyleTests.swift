import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ToggleStyleTests {
  private struct Row: ToggleStyle {
    func makeBody(configuration: Configuration) -> some View {
      HStack {
        Text(configuration.isFocused ? ">" : configuration.isEnabled ? "-" : "/")
        configuration.label
        if configuration.isInvalid { Text("!") }
        Spacer()
        if configuration.isCheckbox {
          Text(configuration.isOn ? "yes" : "no")
        } else {
          configuration.mark
        }
      }
    }
  }

  private let size: Size = Size(width: 16, height: 8)

  @Test func aStyledToggleKeepsItsKeysClicksAndValue() throws {
    let (alerts, terms) = (Box(false), Box(false))
    let screen = TestScreen(
      VStack {
        Toggle("Alerts", isOn: alerts.binding)
        Checkbox("Terms", isOn: terms.binding)
        Toggle("Audit", isOn: alerts.binding).disabled()
      }
      .toggleStyle(Row()), size: size)
    #expect(screen.trimmedLines == ["> Alerts     ○──", "- Terms       no", "/ Audit      ○──"])
    screen.press(.space)
    screen.click(at: Point(x: 10, y: 1))
    try screen.click("Audit")
    #expect(screen.trimmedLines == ["- Alerts     ━━●", "> Terms      yes", "/ Audit      ━━●"])
    #expect(screen.controls.map(\.value) == ["on", "checked", "on"])
  }

  @Test func aStyledCheckboxStillStopsItsForm() throws {
    let terms = Box(false)
    var submissions = 0
    let screen = TestScreen(
      Form(onSubmit: { submissions += 1 }) {
        Checkbox("Terms", isOn: terms.binding).required()
        SubmitButton("Join")
      }
      .toggleStyle(Row()))
    try screen.click("Join")
    #expect(submissions == 0 && screen.text.contains("> Terms * !"))
    screen.press(.space)
    try screen.click("Join")
    #expect(submissions == 1 && !screen.text.contains("!"))
  }

  @Test func theAutomaticStyleDrawsWhatNoStyleDoes() {
    let controls = VStack {
      Toggle("Alerts", isOn: .constant(true)).help("By email")
      Checkbox("Terms", isOn: .constant(true)).required()
      Checkbox("Audit", isOn: .constant(false)).disabled()
    }
    let reset = TestScreen(controls.toggleStyle(.automatic).toggleStyle(Row()))
    #expect(reset.drawsTheSame(as: TestScreen(controls)))
  }
}
